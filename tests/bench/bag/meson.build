benchmark('bag-solver',
  executable('bench-bag-solver', 'bench-bag-solver.c',
    dependencies: [bag_baseline_dep, bench_dep, libducat_dep],
  ),
  kwargs: bench_defaults,
)
