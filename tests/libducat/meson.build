test('number', executable('test-number', 'test-number.c', dependencies: libducat_dep),
  kwargs: test_defaults,
  suite: 'libducat',
)

test('document', executable('test-document', 'test-document.c', dependencies: libducat_dep),
  env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'LANGUAGE': 'en', 'LC_ALL': 'C.UTF-8'},
  protocol: 'tap',
  suite: 'libducat',
  timeout: 300,
)

subdir('pile')
subdir('bag')
