bench_dep = declare_dependency(
  dependencies: [glib_dep, math_dep],
  include_directories: '.',
  link_with: static_library('bench', 'bench.c', dependencies: glib_dep),
)
bench_defaults = {'env': test_env, 'timeout': 0}
