example_resources = gnome.compile_resources('example-resources', 'examples.gresource.xml',
  c_name: 'example',
)

foreach tab : ['pile', 'bag']
  install_subdir(tab, install_dir: datadir / meson.project_name() / 'examples')
endforeach
