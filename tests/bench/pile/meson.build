benchmark('pile-engine',
  executable('bench-engine', 'bench-engine.c', 'textbook.c',
    dependencies: [bench_dep, pile_fixture_dep],
  ),
  kwargs: bench_defaults,
)

benchmark('pile-window', executable('bench-pile-window', 'bench-pile-window.c', dependencies: ui_dep),
  depends: compiled_schemas,
  kwargs: bench_defaults,
)
benchmark('pile-sweep',
  executable('bench-sweep', 'bench-sweep.c', 'textbook.c', dependencies: [bench_dep, libducat_dep]),
  kwargs: bench_defaults,
)
benchmark('pile-atlas', executable('bench-atlas', 'bench-atlas.c', dependencies: ui_dep),
  depends: compiled_schemas,
  kwargs: bench_defaults,
)
