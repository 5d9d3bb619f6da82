figures_sources += files(
  'ducat-board-figure.c',
  'ducat-cells.c',
  'ducat-fold-figure.c',
  'ducat-strip-arcs.c',
  'ducat-strip-figure.c',
  'ducat-strip-rows.c',
  'ducat-table-figure.c',
)
