<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Rentz</name>
  <summary>The Romanian card game for 3 to 6 players</summary>
  <summary xml:lang="ro">Jocul românesc de cărți pentru 3–6 jucători</summary>
  <description>
    <p>Seven contracts, blind picks and a stake. Play against the computer, or with family at one screen. It works offline, and saves after every move.</p>
    <p xml:lang="ro">Șapte jocuri, alegeri pe nevăzute și o miză. Joacă împotriva calculatorului sau cu familia, la același ecran. Merge fără internet și salvează după fiecare mutare.</p>
  </description>
  <developer_name>@AUTHORS@</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>rentz</binary>
    <mediatype>@MEDIA_TYPE@</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
