libducat_pile_headers = files(
  'ducat-formula.h',
  'ducat-move-set.h',
  'ducat-pile-analysis.h',
  'ducat-pile-answer.h',
  'ducat-pile-period.h',
  'ducat-pile-position.h',
  'ducat-pile-rules.h',
  'ducat-pile-stretch.h',
)
libducat_pile_sources = files(
  'ducat-formula.c',
  'ducat-move-set.c',
  'ducat-pile-analysis.c',
  'ducat-pile-analysis-async.c',
  'ducat-pile-answer.c',
  'ducat-pile-errors.c',
  'ducat-pile-move.c',
  'ducat-pile-period.c',
  'ducat-pile-position.c',
  'ducat-pile-rules.c',
  'ducat-pile-stretch.c',
)
