test('number', executable('test-number', 'test-number.c', dependencies: libducat_dep),
  kwargs: test_defaults,
  suite: 'libducat',
)

subdir('pile')
subdir('bag')
