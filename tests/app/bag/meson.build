test('bag-window', executable('test-bag-window', 'test-bag-window.c', dependencies: ui_dep),
  kwargs: ui_test_defaults,
)
