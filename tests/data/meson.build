desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')

appstreamcli = find_program('appstreamcli', required: false, disabler: true)
if appstreamcli.found()
  # AppStream knows <developer> from 1.0 on.
  is_old = run_command(appstreamcli, '--version', check: true).stdout().contains(' 0.')
  test('metainfo', appstreamcli,
    args: ['validate', '--no-net', '--strict', is_old ? '--override=unknown-tag=pedantic' : [], metainfo_file],
    suite: 'data',
  )
endif

test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_build_root() / 'data'],
  suite: 'data',
)

test('packaging',
  executable('test-packaging', 'test-packaging.c',
    c_args: '-DDUCAT_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: [config_dep, gtk_dep, json_dep],
  ),
  kwargs: test_defaults + {'suite': 'data'},
)
