<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MEDIA_TYPE@">
    <comment>Rentz match</comment>
    <comment xml:lang="ro">Partidă de Rentz</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.rentz"/>
    <glob pattern="*.rentzpad"/>
  </mime-type>
  <mime-type type="@MEDIA_TYPE@-data">
    <comment>Rentz moving file</comment>
    <comment xml:lang="ro">Fișier de mutare Rentz</comment>
    <sub-class-of type="application/zip"/>
    <icon name="@APP_ID@"/>
    <glob pattern="*.rentzdata"/>
  </mime-type>
</mime-info>
