foreach name : ['atlas', 'explore', 'play', 'twists']
  test('pile-' + name,
    executable('test-pile-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep),
    kwargs: ui_test_defaults,
  )
endforeach
