fuzz_dep = declare_dependency(
  dependencies: libducat_dep,
  link_with: static_library('fuzz-targets', 'fuzz-main.c', 'fuzz-targets.c',
    dependencies: libducat_dep,
  ),
)

test('corpus', executable('test-corpus', 'test-corpus.c', dependencies: fuzz_dep),
  env: {'G_TEST_SRCDIR': meson.current_source_dir()},
  protocol: 'tap',
  suite: 'libducat',
  timeout: 300,
)

if get_option('fuzz')
  executable('fuzz', 'fuzz-main.c', dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
endif
