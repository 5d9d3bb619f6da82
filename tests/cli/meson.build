cli_run_dep = declare_dependency(
  dependencies: json_dep,
  include_directories: '.',
  link_with: static_library('cli-run', 'cli-run.c',
    c_args: '-DDUCAT_CLI="@0@"'.format(ducat_cli.full_path()),
    dependencies: json_dep,
  ),
)
cli_test_defaults = test_defaults + {'depends': ducat_cli, 'suite': 'cli'}

subdir('pile')
subdir('bag')
