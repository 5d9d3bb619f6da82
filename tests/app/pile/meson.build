foreach name : ['atlas', 'explore', 'play', 'twists']
  test('pile-' + name,
    executable('test-pile-' + name, 'test-@0@.c'.format(name),
      c_args: '-DDUCAT_SAMPLES="@0@"'.format(meson.project_source_root() / 'tests/libducat/samples'),
      dependencies: ui_dep,
    ),
    kwargs: ui_test_defaults,
  )
endforeach
