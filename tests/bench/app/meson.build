benchmark('start', executable('bench-start', 'bench-start.c', dependencies: ui_dep),
  args: [
    executable('first-frame-empty', 'first-frame.c', c_args: '-DEMPTY', dependencies: adwaita_dep),
    executable('first-frame-ducat', 'first-frame.c', dependencies: app_dep),
  ],
  depends: compiled_schemas,
  kwargs: bench_defaults,
)
