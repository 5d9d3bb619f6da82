test('number', executable('test-number', 'test-number.c', dependencies: libducat_dep),
  kwargs: test_defaults,
  suite: 'libducat',
)

if have_introspection
  test('bindings', python,
    args: files('test_bindings.py'),
    depends: libducat_gir,
    env: {
      'GI_TYPELIB_PATH': fs.parent(libducat.full_path()),
      'LANGUAGE': 'en',
      'LD_LIBRARY_PATH': fs.parent(libducat.full_path()),
    },
    protocol: 'tap',
    suite: 'libducat',
  )
endif

subdir('pile')
subdir('bag')
