<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-whoseturn">
    <comment>Whose Turn game</comment>
    <icon name="whoseturn"/>
    <glob pattern="*.whoseturn"/>
  </mime-type>
</mime-info>
