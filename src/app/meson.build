app_sources = files(
  'compat/ducat-adaptive-bin.c',
  'compat/ducat-compat.c',
  'compat/ducat-dialogs.c',
  'compat/ducat-file-chooser.c',
  'compat/ducat-split-view.c',
  'compat/ducat-toggle-group.c',
  'ducat-application.c',
  'ducat-examples.c',
  'ducat-examples-list.c',
  'ducat-history.c',
  'ducat-keeper.c',
  'ducat-notes-popover.c',
  'ducat-page.c',
  'ducat-recent.c',
  'ducat-settings.c',
  'ducat-util.c',
  'ducat-window.c',
  'ducat-window-files.c',
  'ducat-work.c',
  'help/ducat-help.c',
  'widgets/ducat-canvas.c',
  'widgets/ducat-canvas-input.c',
  'widgets/ducat-columns.c',
  'widgets/ducat-cover.c',
  'widgets/ducat-number-entry.c',
  'widgets/ducat-number-row.c',
  'widgets/ducat-progress-row.c',
  'widgets/ducat-verdict-card.c',
  'widgets/ducat-zoom-buttons.c',
)
app_sources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'app')
app_sources += [example_resources, icon_resources]

subdir('export')
subdir('pile')
subdir('bag')

# The window tests link the same code. It is linked whole, since nothing refers to the resources.
app_deps = [adwaita_dep, config_dep, figures_dep, gtk_dep]
app_dep = declare_dependency(
  dependencies: app_deps,
  include_directories: '.',
  link_whole: static_library('app', app_sources, dependencies: app_deps),
)

ducat = executable('ducat', 'main.c',
  dependencies: app_dep,
  install: true,
  install_rpath: install_rpath,
)
