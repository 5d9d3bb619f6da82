bench_dep = declare_dependency(
  dependencies: [glib_dep, math_dep],
  include_directories: '.',
  link_with: static_library('bench', 'bench.c', dependencies: glib_dep),
)
bench_defaults = {'env': test_env, 'timeout': 0}

benchmark('stop', executable('bench-stop', 'bench-stop.c', dependencies: [bench_dep, libducat_dep]),
  kwargs: bench_defaults,
)
