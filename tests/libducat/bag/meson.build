test('bag-library', executable('test-bag-library', 'test-bag-library.c', dependencies: libducat_dep),
  kwargs: test_defaults,
  suite: 'libducat',
)
