<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ducat/icons/scalable/apps">
    <file alias="@APP_ID@.svg">icons/app.svg</file>
  </gresource>
</gresources>
