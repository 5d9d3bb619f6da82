benchmark('pile-engine',
  executable('bench-engine', 'bench-engine.c', 'textbook.c',
    dependencies: [bench_dep, pile_fixture_dep],
  ),
  kwargs: bench_defaults,
)
