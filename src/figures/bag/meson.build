figures_sources += files(
  'ducat-bag-picture.c',
  'ducat-coin-rows.c',
  'ducat-plan-grid.c',
  'ducat-secret-grid.c',
  'ducat-tree.c',
  'ducat-tree-paint.c',
)
