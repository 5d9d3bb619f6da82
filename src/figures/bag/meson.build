figures_sources += files(
  'ducat-bag-exports.c',
  'ducat-bag-picture.c',
  'ducat-coin-rows.c',
  'ducat-plan-export.c',
  'ducat-plan-grid.c',
  'ducat-secret-grid.c',
  'ducat-tree.c',
  'ducat-tree-export.c',
  'ducat-tree-paint.c',
)
