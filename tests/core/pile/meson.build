foreach name : ['detector', 'formula', 'kernel', 'survey']
  test('pile-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: core_pile_dep),
    kwargs: test_defaults,
    suite: 'core',
  )
endforeach
