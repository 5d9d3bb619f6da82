figures_sources += files('ducat-export.c', 'ducat-markup.c', 'ducat-sheet.c')
