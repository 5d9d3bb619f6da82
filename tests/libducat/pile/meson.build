pile_fixture_dep = declare_dependency(
  dependencies: libducat_dep,
  include_directories: '.',
  link_with: static_library('pile-fixture', 'pile-fixture.c', dependencies: libducat_dep),
)

foreach name : ['atlas', 'periods', 'texts', 'threads', 'twists']
  test('pile-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: pile_fixture_dep),
    kwargs: test_defaults,
    suite: 'libducat',
  )
endforeach

foreach name : ['pile-opponent', 'pile-words']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: libducat_dep),
    kwargs: test_defaults,
    suite: 'libducat',
  )
endforeach
