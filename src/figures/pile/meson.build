figures_sources += files(
  'ducat-atlas-figure.c',
  'ducat-atlas-paint.c',
  'ducat-board-figure.c',
  'ducat-cells.c',
  'ducat-fold-figure.c',
  'ducat-heat-scale.c',
  'ducat-strip-arcs.c',
  'ducat-strip-figure.c',
  'ducat-strip-rows.c',
  'ducat-table-figure.c',
)
figures_sources += files(
  'ducat-atlas-export.c',
  'ducat-pile-exports.c',
  'ducat-pile-text-export.c',
  'ducat-strip-export.c',
)
