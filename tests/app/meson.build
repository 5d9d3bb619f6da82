ui_deps = [app_dep, bench_dep]
ui_dep = declare_dependency(
  dependencies: ui_deps,
  include_directories: '.',
  link_with: static_library('ui', 'ui-display.c', 'ui-find.c', 'ui-input.c',
    c_args: '-DDUCAT_SCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
    dependencies: [app_deps, bench_dep],
    include_directories: '../../src/app',
  ),
)
ui_test_defaults = test_defaults + {'depends': compiled_schemas, 'suite': 'window', 'priority': 1}

test('window', executable('test-window', 'test-window.c', dependencies: ui_dep),
  kwargs: ui_test_defaults,
)

# GTK 4.8's own file chooser leaks. That the app's widgets are freed is still asserted.
chooser_env = test_env
chooser_env.set('ASAN_OPTIONS', 'detect_leaks=0')
chooser_test_defaults = ui_test_defaults + {'env': chooser_env}

test('files', executable('test-files', 'test-files.c', dependencies: ui_dep),
  kwargs: chooser_test_defaults,
)

test('stress', executable('test-stress', 'test-stress.c', dependencies: ui_dep),
  args: '--seed=R02S00000000000000000000000000000001',
  kwargs: ui_test_defaults,
)

test('export-window', executable('test-export', 'test-export.c', dependencies: ui_dep),
  kwargs: chooser_test_defaults,
)

subdir('manners')
subdir('pile')
subdir('bag')
