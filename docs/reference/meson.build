gi_docgen = find_program('gi-docgen', required: get_option('reference'))

have_reference = gi_docgen.found() and have_introspection
if have_reference
  reference = custom_target('reference',
    input: [
      configure_file(
        input: 'ducat.toml.in',
        output: 'ducat.toml',
        configuration: {'VERSION': meson.project_version()},
      ),
      libducat_gir[0],
    ],
    output: libducat_name,
    command: [
      gi_docgen, 'generate', '--quiet', '--no-namespace-dir',
      get_option('werror') ? ['--fatal-warnings'] : [],
      '--config=@INPUT0@', '--output-dir=@OUTPUT@', '@INPUT1@',
    ],
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif
