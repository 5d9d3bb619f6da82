<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ducat/bag">
    <file preprocess="xml-stripblanks">ducat-bag-explorer.ui</file>
    <file preprocess="xml-stripblanks">ducat-bag-inspector.ui</file>
    <file preprocess="xml-stripblanks">ducat-bag-page.ui</file>
    <file preprocess="xml-stripblanks">ducat-bag-play.ui</file>
    <file preprocess="xml-stripblanks">ducat-bag-sidebar.ui</file>
    <file preprocess="xml-stripblanks">ducat-compare-view.ui</file>
    <file preprocess="xml-stripblanks">ducat-metal-row.ui</file>
    <file preprocess="xml-stripblanks">ducat-plan-view.ui</file>
  </gresource>
</gresources>
