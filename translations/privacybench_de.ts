<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>pb::Arrangements</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Privacy-Budget</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>Tuner</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>pb::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>pb::BudgetOutlook</name>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
</context>
<context>
    <name>pb::BudgetPanel</name>
    <message>
        <source>Pure (ε)</source>
        <translation>Rein (ε)</translation>
    </message>
    <message>
        <source>Approximate (ε, δ)</source>
        <translation>Approximativ (ε, δ)</translation>
    </message>
    <message>
        <source>zCDP (ρ)</source>
        <translation>zCDP (ρ)</translation>
    </message>
    <message>
        <source>None: fixed noise</source>
        <translation>Keines: festes Rauschen</translation>
    </message>
    <message>
        <source>How the privacy loss is bounded: by ε alone, by ε and δ, or by ρ. With fixed noise, the run reports the ε that results</source>
        <translation>Wodurch der Privacy-Verlust begrenzt ist: durch ε allein, durch ε und δ oder durch ρ. Bei festem Rauschen nennt der Lauf das ε, das sich ergibt</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Clipping and noise</source>
        <translation>Clipping und Rauschen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
</context>
<context>
    <name>pb::BundleDialog</name>
    <message>
        <source>Include private values, which ε does not cover</source>
        <translation>Private Werte einschließen, die ε nicht abdeckt</translation>
    </message>
    <message>
        <source>Export bundle</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Figure size</source>
        <translation>Abbildungsgröße</translation>
    </message>
    <message>
        <source>PNG resolution</source>
        <translation>PNG-Auflösung</translation>
    </message>
    <message>
        <source>Name a folder for the bundle.</source>
        <translation>Geben Sie einen Ordner für das Paket an.</translation>
    </message>
</context>
<context>
    <name>pb::ComparePanel</name>
    <message>
        <source>Runs of</source>
        <translation>Läufe aus</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Edit plot…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Export bundle…</source>
        <translation>Paket exportieren…</translation>
    </message>
    <message>
        <source>Write every figure and table, the YAML and the methods</source>
        <translation>Alle Abbildungen und Tabellen, das YAML und den Methodenteil schreiben</translation>
    </message>
    <message>
        <source>the whole workspace</source>
        <translation>dem ganzen Arbeitsbereich</translation>
    </message>
</context>
<context>
    <name>pb::DataPreview</name>
    <message>
        <source>Training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>Validierungszeilen</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Testzeilen</translation>
    </message>
    <message>
        <source>Generated features</source>
        <translation>Erzeugte Merkmale</translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation>%1 (Ziel)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The data appears here once there is a plan. Choose a data set, and solve any problems listed under the YAML.</source>
        <translation>Die Daten erscheinen hier, sobald es einen Plan gibt. Wählen Sie einen Datensatz, und beheben Sie die Probleme unter dem YAML.</translation>
    </message>
    <message>
        <source>Client %1: %2</source>
        <translation>Client %1: %2</translation>
    </message>
</context>
<context>
    <name>pb::DesignFiles</name>
    <message>
        <source>Open an experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml);;All files (*)</source>
        <translation>YAML (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Export YAML</source>
        <translation>YAML exportieren</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this experiment?</source>
        <translation>Änderungen an diesem Experiment speichern?</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml)</source>
        <translation>YAML (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>pb::DiagnosisBox</name>
    <message>
        <source>Use settings that learn</source>
        <translation>Lernfähige Einstellungen</translation>
    </message>
</context>
<context>
    <name>pb::Drafts</name>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>Ungespeicherte Änderungen würden einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>PrivacyBench ended with unsaved edits of %1, from %2.</source>
        <translation>PrivacyBench endete mit ungespeicherten Änderungen an %1 vom %2.</translation>
    </message>
</context>
<context>
    <name>pb::Drops</name>
    <message>
        <source>Drop one file or folder at a time.</source>
        <translation>Legen Sie jeweils nur eine Datei oder einen Ordner ab.</translation>
    </message>
    <message>
        <source>A regression needs a CSV or Parquet table. For images, change the task first.</source>
        <translation>Eine Regression braucht eine CSV- oder Parquet-Tabelle. Ändern Sie für Bilder zuerst die Aufgabe.</translation>
    </message>
    <message>
        <source>If this table labels images, drop their folder first. For a regression, set the task to linear_regression first.</source>
        <translation>Wenn diese Tabelle Bilder beschriftet, legen Sie zuerst deren Ordner ab. Setzen Sie für eine Regression zuerst die Aufgabe auf linear_regression.</translation>
    </message>
    <message>
        <source>%1 is not a YAML, CSV, Parquet or .npz file. For images, drop their folder.</source>
        <translation>%1 ist keine YAML-, CSV-, Parquet- oder .npz-Datei. Legen Sie für Bilder deren Ordner ab.</translation>
    </message>
</context>
<context>
    <name>pb::EndNotice</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The queue has ended: %1 of %2 completed.</source>
        <translation>Die Warteschlange ist beendet: %1 von %2 abgeschlossen.</translation>
    </message>
</context>
<context>
    <name>pb::EquationTable</name>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>(intercept)</source>
        <translation>(Achsenabschnitt)</translation>
    </message>
</context>
<context>
    <name>pb::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Föderation</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Einstellungen suchen</translation>
    </message>
</context>
<context>
    <name>pb::ExportDialog</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Include private curves, which ε does not cover</source>
        <translation>Private Kurven einschließen, die ε nicht abdeckt</translation>
    </message>
    <message>
        <source>Export plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Another width</source>
        <translation>Andere Breite</translation>
    </message>
    <message>
        <source>to fit</source>
        <translation>passend</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>File (.pdf, .svg, .png or .csv)</source>
        <translation>Datei (.pdf, .svg, .png oder .csv)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>PNG resolution</source>
        <translation>PNG-Auflösung</translation>
    </message>
    <message>
        <source>Figures (*.pdf *.svg *.png *.csv)</source>
        <translation>Abbildungen (*.pdf *.svg *.png *.csv)</translation>
    </message>
    <message>
        <source>The file exists. Replace it?</source>
        <translation>Die Datei existiert bereits. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>pb::FigureEditor</name>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Edit plot</source>
        <translation>Diagramm bearbeiten</translation>
    </message>
    <message>
        <source>above</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1-Beschriftung</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>preferred region&apos;s edge</source>
        <translation>Rand des Zielbereichs</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>Double-click an entry to rename it</source>
        <translation>Zum Umbenennen einen Eintrag doppelklicken</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>pb::FigureView</name>
    <message>
        <source>Export plot…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>%1 (private)</source>
        <translation>%1 (privat)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>pb::GridEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Default grid</source>
        <translation>Standardgitter</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>List (1, 2, 4) or range (1 .. 4)</source>
        <translation>Liste (1, 2, 4) oder Bereich (1 .. 4)</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>pb::MainWindow</name>
    <message>
        <source>A YAML file or a preset to open.</source>
        <translation>Zu öffnende YAML-Datei oder Vorlage.</translation>
    </message>
    <message>
        <source>The folder of runs, instead of ./results.</source>
        <translation>Der Ordner der Läufe, statt ./results.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Export YAML…</source>
        <translation>YAML exportieren…</translation>
    </message>
    <message>
        <source>Export the run&apos;s YAML…</source>
        <translation>YAML des Laufs exportieren…</translation>
    </message>
    <message>
        <source>Use as a new design</source>
        <translation>Als neuer Entwurf</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Einstellungen übernehmen</translation>
    </message>
    <message>
        <source>Infer membership</source>
        <translation>Membership-Inferenz</translation>
    </message>
    <message>
        <source>Measure how well the selected run&apos;s or study&apos;s models reveal their training records</source>
        <translation>Messen, wie stark die Modelle des gewählten Laufs oder der Studie ihre Trainingseinträge verraten</translation>
    </message>
    <message>
        <source>Open the tuner&apos;s winner as a new design, whose statement carries the tuning&apos;s cost</source>
        <translation>Den Sieger des Tuners als neuen Entwurf öffnen, dessen Erklärung die Kosten des Tunings enthält</translation>
    </message>
    <message>
        <source>Write the experiment with every default filled in</source>
        <translation>Das Experiment mit allen Standardwerten schreiben</translation>
    </message>
    <message>
        <source>Stop the selected run or study, wherever it runs; or else the run in progress here</source>
        <translation>Den gewählten Lauf oder die Studie stoppen, gleich wo; sonst den hier aktiven Lauf</translation>
    </message>
    <message>
        <source>Continue the selected run or study from its checkpoints</source>
        <translation>Den gewählten Lauf oder die Studie ab den Checkpoints fortsetzen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New from a preset</source>
        <translation>Neu aus Vorlage</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Only the runs and studies that you selected (%1), as far as they have completed. A bundle still holds the whole workspace.</source>
        <translation>Nur die ausgewählten Läufe und Studien (%1), soweit sie abgeschlossen sind. Ein Paket enthält weiterhin den ganzen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the cache…</source>
        <translation>Cache leeren…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>Find a run</source>
        <translation>Lauf suchen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Reset this arrangement</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Remove %1 of decoded images and features? They are made again when a run needs them.</source>
        <translation>%1 an dekodierten Bildern und Merkmalen entfernen? Sie werden neu erzeugt, wenn ein Lauf sie braucht.</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open a folder of runs</source>
        <translation>Ordner mit Läufen öffnen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1[*] – PrivacyBench</source>
        <translation>%1[*] – PrivacyBench</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Arbeitsbereich: %1</translation>
    </message>
    <message>
        <source>%1; waiting runs: %2</source>
        <translation>%1; wartende Läufe: %2</translation>
    </message>
</context>
<context>
    <name>pb::MappingEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Values, as in 0.5, 1</source>
        <translation>Werte, z. B. 0.5, 1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Changes, as in training.epochs: 2</source>
        <translation>Änderungen, z. B. training.epochs: 2</translation>
    </message>
    <message>
        <source>Remove the row of %1</source>
        <translation>Die Zeile von %1 entfernen</translation>
    </message>
</context>
<context>
    <name>pb::Message</name>
    <message>
        <source>epsilon: %1
delta: %2
noise_multiplier: %3
accountant: %4</source>
        <translation>epsilon: %1
delta: %2
noise_multiplier: %3
accountant: %4</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 holds no completed run of an image classifier. Give the folder of such a run or study, or one above it.</source>
        <translation>%1 enthält keinen abgeschlossenen Lauf eines Bildklassifikators. Geben Sie den Ordner eines solchen Laufs, einer Studie oder einen übergeordneten an.</translation>
    </message>
    <message>
        <source>%1 was not audited: %2</source>
        <translation>%1 wurde nicht auditiert: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed. Give %2.</source>
        <translation>„%1“ ist nicht erlaubt. Erwartet: %2.</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a long option. Write it as in --sbatch=--account=lab.</source>
        <translation>„%1“ ist keine lange Option. Schreiben Sie sie wie in --sbatch=--account=lab.</translation>
    </message>
    <message>
        <source>a name that `sinfo` lists</source>
        <translation>ein Name, den `sinfo` auflistet</translation>
    </message>
    <message>
        <source>a count, or a type and a count, such as 1 or a100:1</source>
        <translation>eine Anzahl oder Typ und Anzahl, etwa 1 oder a100:1</translation>
    </message>
    <message>
        <source>minutes, H:MM:SS or D-HH:MM:SS</source>
        <translation>Minuten, H:MM:SS oder D-HH:MM:SS</translation>
    </message>
    <message>
        <source>a size such as 8G</source>
        <translation>eine Größe wie 8G</translation>
    </message>
    <message>
        <source>A study&apos;s folder is sent as it is. To use --set or --out, give its YAML file.</source>
        <translation>Ein Studienordner wird unverändert gesendet. Geben Sie für --set oder --out die YAML-Datei an.</translation>
    </message>
    <message>
        <source>Sent job array %1. Tasks: %2.</source>
        <translation>Job-Array %1 gesendet. Tasks: %2.</translation>
    </message>
    <message>
        <source>Not sent again, since they wait or run already: %1.</source>
        <translation>Nicht erneut gesendet, da schon wartend oder aktiv: %1.</translation>
    </message>
    <message>
        <source>Every run has completed, so there is nothing to send.</source>
        <translation>Alle Läufe sind abgeschlossen; es gibt nichts zu senden.</translation>
    </message>
    <message>
        <source>  Folder: %1</source>
        <translation>  Ordner: %1</translation>
    </message>
    <message>
        <source>  Logs: %1</source>
        <translation>  Protokolle: %1</translation>
    </message>
    <message>
        <source>Jobs asked to stop: %1.</source>
        <translation>Zum Stoppen aufgeforderte Jobs: %1.</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Cancelled on request.</source>
        <translation>Auf Wunsch abgebrochen.</translation>
    </message>
    <message>
        <source>Stopped by Slurm. It goes on if Slurm requeues it, or if the study is submitted again.</source>
        <translation>Von Slurm gestoppt. Es geht weiter, wenn Slurm den Lauf neu einreiht oder die Studie erneut gesendet wird.</translation>
    </message>
    <message>
        <source>Private: %1</source>
        <translation>Privat: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Lauf %1 von %2</translation>
    </message>
    <message>
        <source>%1 For settings that learn, add: --set %2</source>
        <translation>%1 Für lernfähige Einstellungen ergänzen Sie: --set %2</translation>
    </message>
    <message>
        <source>%1 is not a folder of images, a built-in data set, a YAML file or a preset.</source>
        <translation>%1 ist weder Bildordner noch integrierter Datensatz, YAML-Datei oder Vorlage.</translation>
    </message>
    <message>
        <source>%1: %2 rows of %3 features</source>
        <translation>%1: %2 Zeilen mit %3 Merkmalen</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>%1: %2 images in %3 classes</source>
        <translation>%1: %2 Bilder in %3 Klassen</translation>
    </message>
    <message>
        <source>  %1: %2</source>
        <translation>  %1: %2</translation>
    </message>
    <message>
        <source>Its own splits: %1 train, %2 val, %3 test</source>
        <translation>Eigene Aufteilung: %1 train, %2 val, %3 test</translation>
    </message>
    <message>
        <source>%1 holds %2 MB, of at most %3 MB.</source>
        <translation>%1 enthält %2 MB von höchstens %3 MB.</translation>
    </message>
    <message>
        <source>%1 holds the very runs that the bundle reports, so nothing would be rerun. Choose another folder.</source>
        <translation>%1 enthält genau die Läufe des Pakets, daher würde nichts wiederholt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Wrote %1 files to %2</source>
        <translation>%1 Dateien nach %2 geschrieben</translation>
    </message>
    <message>
        <source>Some runs in %1 failed, so nothing can be verified.</source>
        <translation>Einige Läufe in %1 sind fehlgeschlagen, daher lässt sich nichts prüfen.</translation>
    </message>
    <message>
        <source>%1, rerun in %2
%3</source>
        <translation>%1, wiederholt in %2
%3</translation>
    </message>
    <message>
        <source>Figures that agree: %1 of %2.</source>
        <translation>Übereinstimmende Werte: %1 von %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 runs have completed.</source>
        <translation>%1: %2 von %3 Läufen sind abgeschlossen.</translation>
    </message>
    <message>
        <source>  Data: %1</source>
        <translation>  Daten: %1</translation>
    </message>
    <message>
        <source>  Privacy: %1</source>
        <translation>  Privatheit: %1</translation>
    </message>
    <message>
        <source>Runs whose folders are gone, and which count as failed: %1.</source>
        <translation>Läufe, deren Ordner fehlen und die als fehlgeschlagen zählen: %1.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>Lauf %1 von %2: %3</translation>
    </message>
    <message>
        <source>That failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Stopped. To go on, use `privacybench resume` on %1</source>
        <translation>Gestoppt. Zum Fortsetzen verwenden Sie `privacybench resume` mit %1</translation>
    </message>
    <message>
        <source>%1 (private: ε does not cover it)</source>
        <translation>%1 (privat: nicht von ε abgedeckt)</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>%1 (see tuned.yaml)</source>
        <translation>%1 (siehe tuned.yaml)</translation>
    </message>
    <message>
        <source>Its score</source>
        <translation>Sein Score</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>%1 for a %2, at 95% confidence (%3 of %4 guesses right; %5 %6 canaries)</source>
        <translation>%1 für die Einheit %2, bei 95% Konfidenz (%3 von %4 Tipps richtig; %5 Canaries der Art %6)</translation>
    </message>
    <message>
        <source>%1 by the %2 attack (its 95% interval: %3 to %4; %5 non-members)</source>
        <translation>%1 beim Angriff „%2“ (95-%-Intervall: %3 bis %4; %5 Nichtmitglieder)</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>calibrated</source>
        <translation>kalibriert</translation>
    </message>
    <message>
        <source>To see them</source>
        <translation>Zum Anzeigen</translation>
    </message>
    <message>
        <source>add --include-private</source>
        <translation>--include-private hinzufügen</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>%1 released nothing. %2</source>
        <translation>%1 hat nichts freigegeben. %2</translation>
    </message>
    <message>
        <source>%1 completed on %2. Errors are of its %3 %4 rows.</source>
        <translation>%1 auf %2 abgeschlossen. Die Fehler gelten für %3 Zeilen (%4).</translation>
    </message>
    <message>
        <source>%1 completed on %2. Metrics are of its %3 %4 images.</source>
        <translation>%1 auf %2 abgeschlossen. Die Metriken gelten für %3 Bilder (%4).</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Achsenabschnitt</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privatheit</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Stopped with no checkpoint. Run it again to start afresh.</source>
        <translation>Ohne Checkpoint gestoppt. Starten Sie den Lauf erneut, um von vorn zu beginnen.</translation>
    </message>
    <message>
        <source>The plots are in %1</source>
        <translation>Die Diagramme liegen in %1</translation>
    </message>
    <message>
        <source>There is no plan until the problems are solved.</source>
        <translation>Es gibt erst einen Plan, wenn die Probleme behoben sind.</translation>
    </message>
    <message>
        <source>The edits are not saved. %1</source>
        <translation>Die Änderungen sind nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Sets these, as one undo step:
%1</source>
        <translation>Setzt Folgendes, in einem Schritt widerrufbar:
%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Press Run, or choose a run from the list.</source>
        <translation>Klicken Sie auf „Starten“, oder wählen Sie einen Lauf aus der Liste.</translation>
    </message>
    <message>
        <source>Reading the run&apos;s log…</source>
        <translation>Das Protokoll des Laufs wird gelesen…</translation>
    </message>
    <message>
        <source>No points yet.</source>
        <translation>Noch keine Punkte.</translation>
    </message>
    <message>
        <source>Noise multiplier %1, for %2 rounds of whole updates</source>
        <translation>Rauschfaktor %1, für %2 Runden ganzer Updates</translation>
    </message>
    <message>
        <source>Noise multiplier %1, for %2 steps at rate %3, at the client with the largest ε</source>
        <translation>Rauschfaktor %1, für %2 Schritte mit Rate %3, beim Client mit dem größten ε</translation>
    </message>
    <message>
        <source>Noise multiplier %1, for %2 steps at rate %3</source>
        <translation>Rauschfaktor %1, für %2 Schritte mit Rate %3</translation>
    </message>
    <message>
        <source>This budget pays for the trials, the choice and the winner&apos;s fit. The Tuner panel shows what each trial gets.</source>
        <translation>Dieses Budget deckt die Versuche, die Auswahl und das Training des Siegers. Der Tuner zeigt, was jeder Versuch erhält.</translation>
    </message>
    <message>
        <source>Each trial gets this whole budget, so it does not bound the run.</source>
        <translation>Jeder Versuch erhält das ganze Budget, daher begrenzt es den Lauf nicht.</translation>
    </message>
    <message>
        <source>One fit spends the whole budget, with the noise multiplier %1.</source>
        <translation>Eine Anpassung verbraucht das ganze Budget, mit dem Rauschfaktor %1.</translation>
    </message>
    <message>
        <source>One fit spends the whole budget.</source>
        <translation>Eine Anpassung verbraucht das ganze Budget.</translation>
    </message>
    <message>
        <source>Each run alone: %1</source>
        <translation>Jeder Lauf für sich: %1</translation>
    </message>
    <message>
        <source>Each run alone:</source>
        <translation>Jeder Lauf für sich:</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>The plan needs the data.</source>
        <translation>Der Plan braucht die Daten.</translation>
    </message>
    <message>
        <source>%1 (%2 ended early)</source>
        <translation>%1 (%2 vorzeitig beendet)</translation>
    </message>
    <message>
        <source>Winner: %1. Score: %2, by %3.</source>
        <translation>Sieger: %1. Score: %2, nach %3.</translation>
    </message>
    <message>
        <source>%1 (private)</source>
        <translation>%1 (privat)</translation>
    </message>
    <message>
        <source>%1 The budget is spent all the same.</source>
        <translation>%1 Das Budget ist dennoch verbraucht.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Trials done: %1; it stops at random</source>
        <translation>Fertige Versuche: %1; das Ende ist zufällig</translation>
    </message>
    <message>
        <source>no budget</source>
        <translation>kein Budget</translation>
    </message>
    <message>
        <source>ε = %1</source>
        <translation>ε = %1</translation>
    </message>
    <message>
        <source>ε = %1, δ = %2</source>
        <translation>ε = %1, δ = %2</translation>
    </message>
    <message>
        <source>ρ = %1</source>
        <translation>ρ = %1</translation>
    </message>
    <message>
        <source>%1 at order %2</source>
        <translation>%1 bei Ordnung %2</translation>
    </message>
    <message>
        <source>Rényi %1</source>
        <translation>Rényi %1</translation>
    </message>
    <message>
        <source>Budget for each candidate</source>
        <translation>Budget je Kandidat</translation>
    </message>
    <message>
        <source>Expected trials</source>
        <translation>Erwartete Versuche</translation>
    </message>
    <message>
        <source>Noise on a score (standard deviation)</source>
        <translation>Rauschen eines Scores (Standardabw.)</translation>
    </message>
    <message>
        <source>Noise multiplier of a trial</source>
        <translation>Rauschfaktor eines Versuchs</translation>
    </message>
    <message>
        <source>Up to %1 trials, each with %2. The choice is not accounted, so the result has no guarantee.</source>
        <translation>Bis zu %1 Versuche mit je %2. Die Auswahl wird nicht verbucht, daher hat das Ergebnis keine Garantie.</translation>
    </message>
    <message>
        <source>The budget leaves nothing for a trial, so nothing would be released.</source>
        <translation>Das Budget lässt nichts für einen Versuch übrig, daher würde nichts freigegeben.</translation>
    </message>
    <message>
        <source>%1 trials on average, each with %2. The real number is secret.</source>
        <translation>Im Mittel %1 Versuche mit je %2. Die tatsächliche Zahl ist geheim.</translation>
    </message>
    <message>
        <source>%1 trials, each with %2.</source>
        <translation>%1 Versuche mit je %2.</translation>
    </message>
    <message>
        <source>%1 They train on about %2 units and are scored on %3; the winner is fitted on %4.</source>
        <translation>%1 Sie trainieren auf etwa %2 Einheiten und werden auf %3 bewertet; der Sieger wird auf %4 trainiert.</translation>
    </message>
    <message>
        <source>Choose a method to pick settings from a grid.</source>
        <translation>Wählen Sie eine Methode, um Einstellungen aus einem Gitter auszuwählen.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (simulation)</source>
        <translation>%1 (Simulation)</translation>
    </message>
    <message>
        <source>%1 (no guarantee)</source>
        <translation>%1 (keine Garantie)</translation>
    </message>
    <message>
        <source>%1 (with earlier tuning)</source>
        <translation>%1 (mit früherem Tuning)</translation>
    </message>
    <message>
        <source>%1 (tuning not covered)</source>
        <translation>%1 (Tuning nicht abgedeckt)</translation>
    </message>
    <message>
        <source>Held-out data of %1; runs: %2; %3.</source>
        <translation>Holdout-Daten von %1; Läufe: %2; %3.</translation>
    </message>
    <message>
        <source>%1: mean and 95% interval of %2 runs</source>
        <translation>%1: Mittelwert und 95-%-Intervall aus %2 Läufen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Runs that ended early: %1.</source>
        <translation>Vorzeitig beendete Läufe: %1.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Counts are summed over seeds, and shaded by their share of the row.</source>
        <translation>Die Zahlen sind über die Seeds summiert und nach ihrem Anteil an der Zeile schattiert.</translation>
    </message>
    <message>
        <source>Counts are shaded by their share of the row.</source>
        <translation>Die Zahlen sind nach ihrem Anteil an der Zeile schattiert.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>Each class against the rest, averaged over seeds.</source>
        <translation>Jede Klasse gegen den Rest, über die Seeds gemittelt.</translation>
    </message>
    <message>
        <source>Each class against the rest.</source>
        <translation>Jede Klasse gegen den Rest.</translation>
    </message>
    <message>
        <source>These results hold no ROC curves.</source>
        <translation>Diese Ergebnisse enthalten keine ROC-Kurven.</translation>
    </message>
    <message>
        <source>mean of %1 classes</source>
        <translation>Mittel aus %1 Klassen</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>10th to 90th percentile</source>
        <translation>10. bis 90. Perzentil</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Feature, by number</source>
        <translation>Merkmal, nach Nummer</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <translation>Es wurde nichts freigegeben.</translation>
    </message>
    <message>
        <source>They appear when the run completes.</source>
        <translation>Sie erscheinen nach Abschluss des Laufs.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>measured and estimated</source>
        <translation>gemessen und geschätzt</translation>
    </message>
    <message>
        <source>not tracked</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1, geteilt</translation>
    </message>
    <message>
        <source>Means over the seeds, ± the half width of the 95% Student-t interval. One run gives no interval.</source>
        <translation>Mittelwerte über die Seeds, ± die halbe Breite des 95-%-Student-t-Intervalls. Ein einzelner Lauf ergibt kein Intervall.</translation>
    </message>
    <message>
        <source>Summary of the configurations</source>
        <translation>Übersicht der Konfigurationen</translation>
    </message>
    <message>
        <source>Time overhead (×)</source>
        <translation>Zeitaufwand (×)</translation>
    </message>
    <message>
        <source>Utility and cost</source>
        <translation>Nutzen und Kosten</translation>
    </message>
    <message>
        <source>Utility on the held-out records</source>
        <translation>Nutzen auf den Holdout-Einträgen</translation>
    </message>
    <message>
        <source>F1, precision, recall and ROC-AUC are weighted by class size.</source>
        <translation>F1, Präzision, Recall und ROC-AUC sind nach Klassengröße gewichtet.</translation>
    </message>
    <message>
        <source>Proven and measured privacy</source>
        <translation>Bewiesene und gemessene Privatheit</translation>
    </message>
    <message>
        <source>Canaries</source>
        <translation>Canaries</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Each run&apos;s floor holds with 95% confidence. A membership figure is the higher of two attacks&apos;. Chance gives an AUC of 0.5, and a true-positive rate (TPR) equal to the false-positive rate (FPR).</source>
        <translation>Die Untergrenze jedes Laufs gilt mit 95 % Konfidenz. Ein Membership-Wert ist der höhere aus zwei Angriffen. Zufall ergibt eine AUC von 0.5 und eine Richtig-positiv-Rate (TPR) gleich der Falsch-positiv-Rate (FPR).</translation>
    </message>
    <message>
        <source>Resources of one run</source>
        <translation>Ressourcen eines Laufs</translation>
    </message>
    <message>
        <source>Time (×)</source>
        <translation>Zeit (×)</translation>
    </message>
    <message>
        <source>Energy (×)</source>
        <translation>Energie (×)</translation>
    </message>
    <message>
        <source>Loading data and caching features are not included.</source>
        <translation>Das Laden der Daten und das Cachen der Merkmale sind nicht enthalten.</translation>
    </message>
    <message>
        <source>One-off work: loading data and caching features</source>
        <translation>Einmalige Arbeit: Daten laden und Merkmale cachen</translation>
    </message>
    <message>
        <source>%1, all runs together</source>
        <translation>%1, alle Läufe zusammen</translation>
    </message>
    <message>
        <source>The first run that needs a cache fills it for the rest, so these times say nothing about the configuration.</source>
        <translation>Der erste Lauf, der einen Cache braucht, füllt ihn für die übrigen; diese Zeiten sagen daher nichts über die Konfiguration aus.</translation>
    </message>
    <message>
        <source>Paired t-tests</source>
        <translation>Gepaarte t-Tests</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Corrected p</source>
        <translation>Korrigiertes p</translation>
    </message>
    <message>
        <source>Cohen&apos;s d</source>
        <translation>Cohens d</translation>
    </message>
    <message>
        <source>Two-sided, over runs with the same seeds. The difference is the configuration&apos;s value less the other&apos;s, with its 95% interval. Cohen&apos;s d divides it by the pooled deviation.</source>
        <translation>Zweiseitig, über Läufe mit denselben Seeds. Die Differenz ist der Wert der Konfiguration minus dem der anderen, mit 95-%-Intervall. Cohens d teilt sie durch die gepoolte Standardabweichung.</translation>
    </message>
    <message>
        <source>The Bonferroni correction is over the %1 tests that have a p-value. One pair, or pairs that never differ, give none.</source>
        <translation>Die Bonferroni-Korrektur umfasst die %1 Tests mit einem p-Wert. Ein einzelnes Paar oder Paare ohne Unterschied ergeben keinen.</translation>
    </message>
    <message>
        <source>An infinite t means that every pair differed by the same amount. With few seeds that is often chance, and its p-value is no evidence.</source>
        <translation>Ein unendliches t bedeutet, dass sich alle Paare um denselben Betrag unterschieden. Bei wenigen Seeds ist das oft Zufall, und der p-Wert belegt nichts.</translation>
    </message>
    <message>
        <source>Costs that are withheld are not tested.</source>
        <translation>Zurückgehaltene Kosten werden nicht getestet.</translation>
    </message>
    <message>
        <source>Interaction effects</source>
        <translation>Interaktionseffekte</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Predicted from</source>
        <translation>Vorhergesagt aus</translation>
    </message>
    <message>
        <source>%1 + %2 − %3</source>
        <translation>%1 + %2 − %3</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Units differ</source>
        <translation>Einheiten verschieden</translation>
    </message>
    <message>
        <source>%1; its DP part: %2</source>
        <translation>%1; sein DP-Teil: %2</translation>
    </message>
    <message>
        <source>The prediction adds each part&apos;s own change to the plain run. The effect is observed less predicted, seed by seed.</source>
        <translation>Die Vorhersage addiert die Änderung jedes Teils zum einfachen Lauf. Der Effekt ist Beobachtung minus Vorhersage, Seed für Seed.</translation>
    </message>
    <message>
        <source>A prediction can lie below chance, where no model can follow it; that alone gives a positive effect.</source>
        <translation>Eine Vorhersage kann unter dem Zufallsniveau liegen, wohin kein Modell folgen kann; schon das ergibt einen positiven Effekt.</translation>
    </message>
    <message>
        <source>Where no part has the hybrid&apos;s secure aggregation, the effect includes its cost.</source>
        <translation>Hat kein Teil die sichere Aggregation des Hybrids, enthält der Effekt deren Kosten.</translation>
    </message>
    <message>
        <source>Where a hybrid and its DP part protect different units, the effect includes the cost of that other guarantee.</source>
        <translation>Schützen ein Hybrid und sein DP-Teil verschiedene Einheiten, enthält der Effekt die Kosten dieser anderen Garantie.</translation>
    </message>
    <message>
        <source>Overhead of secure aggregation over plain FL</source>
        <translation>Mehraufwand sicherer Aggregation gegenüber einfachem FL</translation>
    </message>
    <message>
        <source>Accuracy change (points)</source>
        <translation>Änderung der Genauigkeit (Punkte)</translation>
    </message>
    <message>
        <source>Bytes sent (×)</source>
        <translation>Gesendete Bytes (×)</translation>
    </message>
    <message>
        <source>Energy is</source>
        <translation>Energie ist</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Daten: %1.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Of which</source>
        <translation>Davon</translation>
    </message>
    <message>
        <source>other source</source>
        <translation>andere Quelle</translation>
    </message>
    <message>
        <source>A factor (×) is the mean over the baseline&apos;s, on the same seeds.</source>
        <translation>Ein Faktor (×) ist der Mittelwert geteilt durch den der Referenz, bei denselben Seeds.</translation>
    </message>
    <message>
        <source>A configuration has none if no completed baseline matches it, or several do.</source>
        <translation>Eine Konfiguration hat keinen, wenn keine abgeschlossene Referenz zu ihr passt oder mehrere passen.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 runs of %3 have completed.</source>
        <translation>Nur %1 der %2 Läufe von %3 sind abgeschlossen.</translation>
    </message>
    <message>
        <source>Expected results of a rerun</source>
        <translation>Erwartete Ergebnisse einer Wiederholung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Test error, geometric mean</source>
        <translation>Testfehler, geometrisches Mittel</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The limits allow two standard errors of the difference between two such means, or four where the noise is secret. More seeds narrow them.</source>
        <translation>Die Grenzen erlauben zwei Standardfehler der Differenz zweier solcher Mittelwerte, bei geheimem Rauschen vier. Mehr Seeds machen sie enger.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>stimmt überein</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>Withheld, because ε does not cover these curves.</source>
        <translation>Zurückgehalten, da ε diese Kurven nicht abdeckt.</translation>
    </message>
    <message>
        <source>The %1 curve is withheld, because ε does not cover it.</source>
        <translation>Die Kurve „%1“ wird zurückgehalten, da ε sie nicht abdeckt.</translation>
    </message>
    <message>
        <source>The limits of a log axis must be above 0.</source>
        <translation>Die Grenzen einer logarithmischen Achse müssen über 0 liegen.</translation>
    </message>
    <message>
        <source>An axis cannot run from %1 to %2.</source>
        <translation>Eine Achse kann nicht von %1 bis %2 reichen.</translation>
    </message>
    <message>
        <source>Of these runs, %1 collapsed or timed out. Stopping early saves time and energy, which shows as a negative effect.</source>
        <translation>Von diesen Läufen sind %1 kollabiert oder haben das Zeitlimit erreicht. Ein frühes Ende spart Zeit und Energie, was als negativer Effekt erscheint.</translation>
    </message>
    <message>
        <source>Interaction: %1</source>
        <translation>Interaktion: %1</translation>
    </message>
    <message>
        <source>sum of its parts</source>
        <translation>Summe der Teile</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>The sum is the baseline plus each part&apos;s own change. At the right is the effect: observed less that sum. Any bars and ± are 95% intervals over seeds.</source>
        <translation>Die Summe ist die Referenz plus die Änderung jedes Teils. Rechts steht der Effekt: Beobachtung minus diese Summe. Balken und ± sind 95-%-Intervalle über die Seeds.</translation>
    </message>
    <message>
        <source>† The hybrid&apos;s ε protects another unit than its DP part&apos;s.</source>
        <translation>† Das ε des Hybrids schützt eine andere Einheit als das seines DP-Teils.</translation>
    </message>
    <message>
        <source>%1 is not compared with its parts: its study has no completed %2 run to match it.</source>
        <translation>%1 wird nicht mit seinen Teilen verglichen: Die Studie hat keinen passenden abgeschlossenen %2-Lauf.</translation>
    </message>
    <message>
        <source>%1 is not compared with its parts: %2 configurations could be its %3 part, such as &apos;%4&apos; and &apos;%5&apos;. Pair it with one in study.comparisons.</source>
        <translation>%1 wird nicht mit seinen Teilen verglichen: %2 Konfigurationen könnten sein %3-Teil sein, etwa „%4“ und „%5“. Ordnen Sie ihm in study.comparisons eine zu.</translation>
    </message>
    <message>
        <source>Audited floor of ε</source>
        <translation>Auditierte Untergrenze von ε</translation>
    </message>
    <message>
        <source>Membership AUC</source>
        <translation>Membership-AUC</translation>
    </message>
    <message>
        <source>Members found at 1% FPR</source>
        <translation>Erkannte Mitglieder bei 1 % FPR</translation>
    </message>
    <message>
        <source>Members found at 0.1% FPR</source>
        <translation>Erkannte Mitglieder bei 0.1 % FPR</translation>
    </message>
    <message>
        <source>A measured leak is a floor, and a low one is no guarantee: a better attack may find more.</source>
        <translation>Ein gemessenes Leck ist eine Untergrenze, und ein kleines ist keine Garantie: Ein besserer Angriff kann mehr finden.</translation>
    </message>
    <message>
        <source>The audit found ε ≥ %1, above the stated ε. Chance does that in fewer than 1 of 20 audits. Run it with another seed, and if it happens again, do not rely on the statement.</source>
        <translation>Das Audit fand ε ≥ %1, über dem angegebenen ε. Durch Zufall geschieht das in weniger als 1 von 20 Audits. Wiederholen Sie es mit einem anderen Seed; geschieht es erneut, verlassen Sie sich nicht auf die Erklärung.</translation>
    </message>
    <message>
        <source>Membership inference</source>
        <translation>Membership-Inferenz</translation>
    </message>
    <message>
        <source>Bands are 95% intervals. Curves and bands are means over seeds, and stop at the lower frame.</source>
        <translation>Die Bänder sind 95-%-Intervalle. Kurven und Bänder sind Mittelwerte über die Seeds und enden am unteren Rand.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Epoch, or round if federated</source>
        <translation>Epoche, föderiert: Runde</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>These runs logged no validation.</source>
        <translation>Diese Läufe haben keine Validierung protokolliert.</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Means over seeds, in bands from the lowest seed to the highest.</source>
        <translation>Mittelwerte über die Seeds, in Bändern vom niedrigsten bis zum höchsten Seed.</translation>
    </message>
    <message>
        <source>Some points lack seeds, such as those that stopped early.</source>
        <translation>Manchen Punkten fehlen Seeds, etwa vorzeitig beendete.</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>× baseline</source>
        <translation>× Referenz</translation>
    </message>
    <message>
        <source>Accuracy loss</source>
        <translation>Genauigkeitsverlust</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time overhead</source>
        <translation>Zeitaufwand</translation>
    </message>
    <message>
        <source>Energy overhead</source>
        <translation>Energieaufwand</translation>
    </message>
    <message>
        <source>Training accuracy (%)</source>
        <translation>Trainingsgenauigkeit (%)</translation>
    </message>
    <message>
        <source>Validation accuracy (%)</source>
        <translation>Validierungsgenauigkeit (%)</translation>
    </message>
    <message>
        <source>Update norm</source>
        <translation>Update-Norm</translation>
    </message>
    <message>
        <source>Federated training, round by round</source>
        <translation>Föderiertes Training, Runde für Runde</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>Means over the runs that reached the round, with their 95% intervals. The norm is of a client&apos;s update, before clipping.</source>
        <translation>Mittelwerte über die Läufe, die die Runde erreicht haben, mit 95-%-Intervallen. Die Norm ist die eines Client-Updates vor dem Clipping.</translation>
    </message>
    <message>
        <source>Published figures are from Tables 2 and 11 of &quot;%1&quot;.</source>
        <translation>Die veröffentlichten Werte stammen aus den Tabellen 2 und 11 von „%1“.</translation>
    </message>
    <message>
        <source>Simulated ε at δ = %1, no guarantee</source>
        <translation>Simuliertes ε bei δ = %1, keine Garantie</translation>
    </message>
    <message>
        <source>Client-level ε at δ = %1</source>
        <translation>ε je Client bei δ = %1</translation>
    </message>
    <message>
        <source>ε at δ = %1</source>
        <translation>ε bei δ = %1</translation>
    </message>
    <message>
        <source>The winner is fitted after the trials.</source>
        <translation>Der Sieger wird nach den Versuchen trainiert.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy (mWh)</source>
        <translation>Energie (mWh)</translation>
    </message>
    <message>
        <source>Energy (Wh)</source>
        <translation>Energie (Wh)</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory (MB)</source>
        <translation>Speicher (MB)</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>This run does not track energy.</source>
        <translation>Dieser Lauf erfasst keine Energie.</translation>
    </message>
    <message>
        <source>GPU peak</source>
        <translation>GPU-Spitze</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Privacy spent</source>
        <translation>Verbrauchtes Budget</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>No formal guarantee: the tuning is not accounted.</source>
        <translation>Keine formale Garantie: Das Tuning wird nicht verbucht.</translation>
    </message>
    <message>
        <source>No formal guarantee: this run adds no noise.</source>
        <translation>Keine formale Garantie: Dieser Lauf fügt kein Rauschen hinzu.</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>ganzer Lauf</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>clip bound</source>
        <translation>Clipping-Schranke</translation>
    </message>
    <message>
        <source>Norms before clipping</source>
        <translation>Normen vor dem Clipping</translation>
    </message>
    <message>
        <source>Mean L2 norm</source>
        <translation>Mittlere L2-Norm</translation>
    </message>
    <message>
        <source>Clipped share</source>
        <translation>Gekappter Anteil</translation>
    </message>
    <message>
        <source>Clipped (%)</source>
        <translation>Gekappt (%)</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>gekappt</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Signal zu Rauschen</translation>
    </message>
    <message>
        <source>Ratio of norms</source>
        <translation>Verhältnis der Normen</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Clients&apos; training loss</source>
        <translation>Trainingsverlust der Clients</translation>
    </message>
    <message>
        <source>Clients&apos; training accuracy</source>
        <translation>Trainingsgenauigkeit der Clients</translation>
    </message>
    <message>
        <source>Planned privacy spending</source>
        <translation>Geplanter Budgetverbrauch</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Turn on differential privacy to plan a budget.</source>
        <translation>Schalten Sie Differential Privacy ein, um ein Budget zu planen.</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>The same noise at other δ</source>
        <translation>Dasselbe Rauschen bei anderem δ</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Round %1: validation accuracy %2, MCC %3, loss %4</source>
        <translation>Runde %1: Validierungsgenauigkeit %2, MCC %3, Verlust %4</translation>
    </message>
    <message>
        <source>Epoch %1: validation accuracy %2, MCC %3, loss %4</source>
        <translation>Epoche %1: Validierungsgenauigkeit %2, MCC %3, Verlust %4</translation>
    </message>
    <message>
        <source>%1; ε charged so far %2</source>
        <translation>%1; bisher verbuchtes ε %2</translation>
    </message>
    <message>
        <source>no release</source>
        <translation>keine Freigabe</translation>
    </message>
    <message>
        <source>collapsed</source>
        <translation>kollabiert</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1 (synthetisch)</translation>
    </message>
    <message>
        <source>Steps or rounds lost to a crash: %1.</source>
        <translation>Durch einen Absturz verlorene Schritte oder Runden: %1.</translation>
    </message>
    <message>
        <source>Rounds aborted: %1.</source>
        <translation>Abgebrochene Runden: %1.</translation>
    </message>
    <message>
        <source>Values cut by secure aggregation: %1.</source>
        <translation>Von der sicheren Aggregation gekappte Werte: %1.</translation>
    </message>
    <message>
        <source>steps lost</source>
        <translation>Schritte verloren</translation>
    </message>
    <message>
        <source>audit above ε</source>
        <translation>Audit über ε</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>MCC</source>
        <translation>MCC</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>ROC-AUC</source>
        <translation>ROC-AUC</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>Testfehler</translation>
    </message>
    <message>
        <source>Parameter error</source>
        <translation>Parameterfehler</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>CO₂</source>
        <translation>CO₂</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Gesendete Bytes</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1; about %2 left</source>
        <translation>%1; noch etwa %2</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 ≥ %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source>%1 ≤ %2</source>
        <translation>%1 ≤ %2</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Preferred region: %1 and %2.</source>
        <translation>Zielbereich: %1 und %2.</translation>
    </message>
    <message>
        <source>Points whose membership figures are withheld, because ε does not cover them: %1.</source>
        <translation>Punkte, deren Membership-Werte zurückgehalten werden, da ε sie nicht abdeckt: %1.</translation>
    </message>
    <message>
        <source>Each run&apos;s floor holds with 95% confidence.</source>
        <translation>Die Untergrenze jedes Laufs gilt mit 95 % Konfidenz.</translation>
    </message>
    <message>
        <source>proven ceiling</source>
        <translation>bewiesene Obergrenze</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a metric that an axis can show.</source>
        <translation>„%1“ ist keine Metrik, die eine Achse zeigen kann.</translation>
    </message>
    <message>
        <source>No run has started.</source>
        <translation>Kein Lauf hat begonnen.</translation>
    </message>
    <message>
        <source>Some runs have no guarantee, or are gone.</source>
        <translation>Einige Läufe haben keine Garantie oder fehlen.</translation>
    </message>
    <message>
        <source>The runs protect different units.</source>
        <translation>Die Läufe schützen verschiedene Einheiten.</translation>
    </message>
    <message>
        <source>That needs one table or set of images, and dataset.split_seed to hold the same records out of every run.</source>
        <translation>Dazu braucht es eine einzige Tabelle oder Bildmenge und dataset.split_seed, damit jeder Lauf dieselben Holdout-Einträge hat.</translation>
    </message>
    <message>
        <source>The runs protect clients, but divide the records among them differently.</source>
        <translation>Die Läufe schützen Clients, verteilen die Einträge aber unterschiedlich auf sie.</translation>
    </message>
    <message>
        <source>The runs&apos; δ add up to 1 or more.</source>
        <translation>Die δ der Läufe ergeben zusammen 1 oder mehr.</translation>
    </message>
    <message>
        <source>The study has no combined guarantee. %1</source>
        <translation>Die Studie hat keine Gesamtgarantie. %1</translation>
    </message>
    <message>
        <source>Together, the study&apos;s %1 runs give %2, by adding their budgets. Each run&apos;s statement says what is not covered.</source>
        <translation>Zusammen ergeben die %1 Läufe der Studie %2, durch Addition ihrer Budgets. Die Erklärung jedes Laufs nennt, was nicht abgedeckt ist.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Floor of ε</source>
        <translation>Untergrenze von ε</translation>
    </message>
    <message>
        <source>TPR at 1% FPR (%)</source>
        <translation>TPR bei 1 % FPR (%)</translation>
    </message>
    <message>
        <source>TPR at 0.1% FPR (%)</source>
        <translation>TPR bei 0.1 % FPR (%)</translation>
    </message>
    <message>
        <source>GPU memory (MB)</source>
        <translation>GPU-Speicher (MB)</translation>
    </message>
    <message>
        <source>Sent (MB)</source>
        <translation>Gesendet (MB)</translation>
    </message>
    <message>
        <source>No run has both of these metrics. Choose others.</source>
        <translation>Kein Lauf hat beide Metriken. Wählen Sie andere.</translation>
    </message>
    <message>
        <source>Withheld, because ε does not cover membership figures.</source>
        <translation>Zurückgehalten, da ε Membership-Werte nicht abdeckt.</translation>
    </message>
    <message>
        <source>ε (lower is more private)</source>
        <translation>ε (kleiner ist privater)</translation>
    </message>
    <message>
        <source>Held-out data of %1.</source>
        <translation>Holdout-Daten von %1.</translation>
    </message>
    <message>
        <source>Means over seeds; any bars are 95% intervals.</source>
        <translation>Mittelwerte über die Seeds; Balken sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Means over seeds.</source>
        <translation>Mittelwerte über die Seeds.</translation>
    </message>
    <message>
        <source>Points left out, with no value on an axis: %1.</source>
        <translation>Ausgelassene Punkte ohne Wert auf einer Achse: %1.</translation>
    </message>
    <message>
        <source>They stand in the band, since we did not account their ε.</source>
        <translation>Sie stehen im Band, da wir ihr ε nicht verbucht haben.</translation>
    </message>
    <message>
        <source>cost withheld</source>
        <translation>Kosten zurückgehalten</translation>
    </message>
    <message>
        <source>Where %1 is missing or withheld, a marker&apos;s size means nothing.</source>
        <translation>Wo %1 fehlt oder zurückgehalten wird, bedeutet die Größe eines Punkts nichts.</translation>
    </message>
    <message>
        <source>Area: %1; the largest is %2.</source>
        <translation>Fläche: %1; das Maximum ist %2.</translation>
    </message>
    <message>
        <source>Grey points have no %1.</source>
        <translation>Graue Punkte haben keinen Wert für %1.</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>ε protects a client</source>
        <translation>ε schützt einen Client</translation>
    </message>
    <message>
        <source>ε protects a group</source>
        <translation>ε schützt eine Gruppe</translation>
    </message>
    <message>
        <source>energy estimated</source>
        <translation>Energie geschätzt</translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>vorzeitig beendet</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>Where not marked, an ε protects a record. Different units&apos; ε cannot be compared.</source>
        <translation>Ohne Markierung schützt ein ε einen Eintrag. Die ε verschiedener Einheiten sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>ε is for each run, at δ = %1.</source>
        <translation>ε gilt je Lauf, bei δ = %1.</translation>
    </message>
    <message>
        <source>Privacy, utility and cost</source>
        <translation>Privatheit, Nutzen und Kosten</translation>
    </message>
    <message>
        <source>Completed runs appear here. Run an experiment or the demo.</source>
        <translation>Abgeschlossene Läufe erscheinen hier. Starten Sie ein Experiment oder die Demo.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>bisher bester</translation>
    </message>
    <message>
        <source>Score (lower is better)</source>
        <translation>Score (kleiner ist besser)</translation>
    </message>
    <message>
        <source>No trial has a score.</source>
        <translation>Kein Versuch hat einen Score.</translation>
    </message>
    <message>
        <source>No trial has a score yet.</source>
        <translation>Noch hat kein Versuch einen Score.</translation>
    </message>
    <message>
        <source>The trials are not for release.</source>
        <translation>Die Versuche sind nicht zur Freigabe bestimmt.</translation>
    </message>
    <message>
        <source>This run has no formal guarantee, so nothing is withheld.</source>
        <translation>Dieser Lauf hat keine formale Garantie, daher wird nichts zurückgehalten.</translation>
    </message>
    <message>
        <source>Not for release. ε covers the winner and its score only while the number of trials, the losing ones and the costs stay secret.</source>
        <translation>Nicht zur Freigabe. ε deckt den Sieger und seinen Score nur ab, solange die Zahl der Versuche, die unterlegenen Versuche und die Kosten geheim bleiben.</translation>
    </message>
    <message>
        <source>Not for release until the run completes.</source>
        <translation>Nicht zur Freigabe, bis der Lauf abgeschlossen ist.</translation>
    </message>
    <message>
        <source>ε covers every trial and its score.</source>
        <translation>ε deckt jeden Versuch und seinen Score ab.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Measure what the run leaks: a lower bound on ε from canaries, and membership inference on the model. A low figure is no guarantee.</source>
        <translation>Messen, was der Lauf preisgibt: eine Untergrenze für ε aus Canaries und Membership-Inferenz am Modell. Ein niedriger Wert ist keine Garantie.</translation>
    </message>
    <message>
        <source>Canary type</source>
        <translation>Canary-Typ</translation>
    </message>
    <message>
        <source>gradient tests DP&apos;s clipping and noise, and is the default with DP. input trains on made-up images, under any technique. none leaves the training as it is, and only infers membership.</source>
        <translation>gradient prüft Clipping und Rauschen von DP und ist mit DP der Standard. input trainiert mit erfundenen Bildern, bei jedem Verfahren. none lässt das Training unverändert und führt nur die Membership-Inferenz aus.</translation>
    </message>
    <message>
        <source>A coin decides whether each takes part. By default, 1000 gradients, or one image for every 8 training units, from 50 to 1000.</source>
        <translation>Ein Münzwurf entscheidet je Canary über die Teilnahme. Standard: 1000 Gradienten oder ein Bild je 8 Trainingseinheiten, von 50 bis 1000.</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>How many of the coins the audit guesses. Fix it before you see a result. By default it tries several numbers, and corrects for that.</source>
        <translation>Wie viele Münzwürfe das Audit errät. Legen Sie das fest, bevor Sie ein Ergebnis sehen. Standardmäßig probiert es mehrere Anzahlen und korrigiert dafür.</translation>
    </message>
    <message>
        <source>Gradient canaries test DP&apos;s clipping and noise, and this run has neither. Use input canaries.</source>
        <translation>Gradienten-Canaries prüfen Clipping und Rauschen von DP, und dieser Lauf hat beides nicht. Verwenden Sie Canaries vom Typ input.</translation>
    </message>
    <message>
        <source>With fewer than %1 canary clients, the audit would miss gross faults. Use more.</source>
        <translation>Mit weniger als %1 Canary-Clients würde das Audit grobe Fehler übersehen. Verwenden Sie mehr.</translation>
    </message>
    <message>
        <source>There are only %1 canaries to guess. Make fewer guesses, or raise audit.num_canaries.</source>
        <translation>Es gibt nur %1 Canaries zu erraten. Geben Sie weniger Tipps ab oder erhöhen Sie audit.num_canaries.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Out of memory. Lower dataset.batch_size or dataset.image_size.</source>
        <translation>Zu wenig Speicher. Verringern Sie dataset.batch_size oder dataset.image_size.</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 und %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed. Use %2.</source>
        <translation>„%1“ ist nicht erlaubt. Erwartet: %2.</translation>
    </message>
    <message>
        <source>%1 Write numbers without commas, as in 0.5 or 1000.</source>
        <translation>%1 Schreiben Sie Zahlen ohne Komma, etwa 0.5 oder 1000.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>ein Pfad</translation>
    </message>
    <message>
        <source>a mapping or list</source>
        <translation>eine Zuordnung oder Liste</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The form cannot change this YAML. Correct the text first.</source>
        <translation>Das Formular kann dieses YAML nicht ändern. Korrigieren Sie zuerst den Text.</translation>
    </message>
    <message>
        <source>Give a mapping or a list, as in {name: [1, 2]}.</source>
        <translation>Geben Sie eine Zuordnung oder Liste an, etwa {name: [1, 2]}.</translation>
    </message>
    <message>
        <source>A file holds one experiment. Remove the --- and what follows it.</source>
        <translation>Eine Datei enthält ein Experiment. Entfernen Sie --- und alles danach.</translation>
    </message>
    <message>
        <source>An experiment is a set of sections, such as &apos;dataset: {name: phantoms}&apos;.</source>
        <translation>Ein Experiment besteht aus Abschnitten wie „dataset: {name: phantoms}“.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation, colons and brackets, and use spaces instead of tabs.</source>
        <translation>Das ist kein gültiges YAML (%1). Prüfen Sie Einrückung, Doppelpunkte und Klammern, und verwenden Sie Leerzeichen statt Tabulatoren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value. Write key=value.</source>
        <translation>„%1“ hat keinen Wert. Schreiben Sie Schlüssel=Wert.</translation>
    </message>
    <message>
        <source>This key appears twice. Keep one.</source>
        <translation>Dieser Schlüssel kommt doppelt vor. Behalten Sie einen.</translation>
    </message>
    <message>
        <source>Give a single value: %1.</source>
        <translation>Geben Sie einen einzelnen Wert an: %1.</translation>
    </message>
    <message>
        <source>Line %1 gives the same setting another value. Keep one.</source>
        <translation>Zeile %1 gibt derselben Einstellung einen anderen Wert. Behalten Sie einen.</translation>
    </message>
    <message>
        <source>This is a section. Give the keys inside it, such as %1.</source>
        <translation>Das ist ein Abschnitt. Geben Sie die Schlüssel darin an, etwa %1.</translation>
    </message>
    <message>
        <source>Unknown key. The nearest known one is %1.</source>
        <translation>Unbekannter Schlüssel. Am ähnlichsten ist %1.</translation>
    </message>
    <message>
        <source>%1 is neither a YAML file nor a preset (%2).</source>
        <translation>%1 ist weder eine YAML-Datei noch eine Vorlage (%2).</translation>
    </message>
    <message>
        <source>distributed_dp cannot do without secure aggregation, since no client adds enough noise alone. Turn it on, or choose another strategy.</source>
        <translation>distributed_dp braucht sichere Aggregation, da kein Client allein genug Rauschen hinzufügt. Schalten Sie sie ein oder wählen Sie eine andere Strategie.</translation>
    </message>
    <message>
        <source>Give a list of values, or {lower, upper}.</source>
        <translation>Geben Sie eine Werteliste oder {lower, upper} an.</translation>
    </message>
    <message>
        <source>There is no such setting. The nearest is %1.</source>
        <translation>Diese Einstellung gibt es nicht. Am ähnlichsten ist %1.</translation>
    </message>
    <message>
        <source>Only the algorithm&apos;s numbers and choices can be tuned, not the budget, the data or switches.</source>
        <translation>Nur Zahlen und Auswahlwerte des Algorithmus lassen sich tunen, nicht Budget, Daten oder Schalter.</translation>
    </message>
    <message>
        <source>A choice has no range. Give a list.</source>
        <translation>Eine Auswahl hat keinen Bereich. Geben Sie eine Liste an.</translation>
    </message>
    <message>
        <source>A range has lower and upper, and may have scale and points.</source>
        <translation>Ein Bereich hat lower und upper, wahlweise auch scale und points.</translation>
    </message>
    <message>
        <source>lower is above upper. Swap them.</source>
        <translation>lower liegt über upper. Vertauschen Sie beide.</translation>
    </message>
    <message>
        <source>A logarithmic range must start above 0. Raise lower, or add scale: linear.</source>
        <translation>Ein logarithmischer Bereich muss über 0 beginnen. Erhöhen Sie lower oder ergänzen Sie scale: linear.</translation>
    </message>
    <message>
        <source>The list is empty. Give it a value, or remove it.</source>
        <translation>Die Liste ist leer. Geben Sie einen Wert an oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This setting is in the grid twice. Keep one.</source>
        <translation>Diese Einstellung steht doppelt im Gitter. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>There is nothing to tune. Give a grid, such as {%1: [0.1, 1]}.</source>
        <translation>Es gibt nichts zu tunen. Geben Sie ein Gitter an, etwa {%1: [0.1, 1]}.</translation>
    </message>
    <message>
        <source>The grid has %1 combinations, and the limit is %2. Shorten its lists, or give ranges, which count as two values.</source>
        <translation>Das Gitter hat %1 Kombinationen, erlaubt sind %2. Kürzen Sie die Listen oder geben Sie Bereiche an, die als zwei Werte zählen.</translation>
    </message>
    <message>
        <source>%1 has no effect in this experiment. Remove it from the grid.</source>
        <translation>%1 hat in diesem Experiment keine Wirkung. Entfernen Sie es aus dem Gitter.</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>Give settings, as in {federated.enabled: true}.</source>
        <translation>Geben Sie Einstellungen an, etwa {federated.enabled: true}.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 ist doppelt angegeben. Behalten Sie eine Angabe.</translation>
    </message>
    <message>
        <source>%1 is an unknown key. The nearest known one is %2.</source>
        <translation>%1 ist ein unbekannter Schlüssel. Am ähnlichsten ist %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the whole study. Give seeds in study.seeds.</source>
        <translation>%1 gehört zur ganzen Studie. Geben Sie Seeds in study.seeds an.</translation>
    </message>
    <message>
        <source>Its ε</source>
        <translation>Sein ε</translation>
    </message>
    <message>
        <source>What that run cost. Without this and delta, the statement says that the choice was not accounted.</source>
        <translation>Was jener Lauf gekostet hat. Ohne diesen Wert und delta sagt die Erklärung, dass die Auswahl nicht verbucht wurde.</translation>
    </message>
    <message>
        <source>Its δ</source>
        <translation>Sein δ</translation>
    </message>
    <message>
        <source>0 for a pure budget.</source>
        <translation>0 bei einem reinen Budget.</translation>
    </message>
    <message>
        <source>Its unit</source>
        <translation>Seine Einheit</translation>
    </message>
    <message>
        <source>What that run protected.</source>
        <translation>Was jener Lauf geschützt hat.</translation>
    </message>
    <message>
        <source>Its split</source>
        <translation>Seine Aufteilung</translation>
    </message>
    <message>
        <source>Identifies how that run divided the data. The statement gives a total only if this run has the same split and unit.</source>
        <translation>Kennzeichnet, wie jener Lauf die Daten aufgeteilt hat. Die Erklärung nennt nur dann eine Summe, wenn dieser Lauf dieselbe Aufteilung und Einheit hat.</translation>
    </message>
    <message>
        <source>Tuned by</source>
        <translation>Getunt von</translation>
    </message>
    <message>
        <source>The run that chose these settings on this data. A tuned run&apos;s tuned.yaml fills in this section.</source>
        <translation>Der Lauf, der diese Einstellungen auf diesen Daten gewählt hat. Die tuned.yaml eines getunten Laufs füllt diesen Abschnitt aus.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names the run in lists, plots and its folder.</source>
        <translation>Benennt den Lauf in Listen, Diagrammen und seinem Ordner.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Your own words, kept with the result.</source>
        <translation>Ihre eigenen Worte; sie werden mit dem Ergebnis gespeichert.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Fixes the split, partition, initial weights, shuffling and augmentation. It does not fix secret noise.</source>
        <translation>Legt Aufteilung, Partition, Startgewichte, Mischen und Augmentierung fest, nicht aber geheimes Rauschen.</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>Ausgabeordner</translation>
    </message>
    <message>
        <source>Each run gets a new folder here. By default, results in the current folder, or the window&apos;s workspace.</source>
        <translation>Jeder Lauf erhält hier einen neuen Ordner. Standard: results im aktuellen Ordner oder der Arbeitsbereich des Fensters.</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>A list, as in the paper&apos;s files. It is unused: every metric is always computed.</source>
        <translation>Eine Liste wie in den Dateien des Papers. Ohne Wirkung: Es werden immer alle Metriken berechnet.</translation>
    </message>
    <message>
        <source>Comprehensive</source>
        <translation>Umfassend</translation>
    </message>
    <message>
        <source>As in the paper&apos;s files. It is unused: time and memory are always recorded.</source>
        <translation>Wie in den Dateien des Papers. Ohne Wirkung: Zeit und Speicher werden immer erfasst.</translation>
    </message>
    <message>
        <source>Save checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Save the training state about every 30 seconds and on cancelling, so that the run can be resumed.</source>
        <translation>Den Trainingszustand etwa alle 30 Sekunden und beim Abbrechen speichern, damit sich der Lauf fortsetzen lässt.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>This is nested over %1 deep, or holds over 1 MB.</source>
        <translation>Das ist tiefer als %1 Ebenen verschachtelt oder größer als 1 MB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; appears twice. Keep one.</source>
        <translation>„%1“ kommt doppelt vor. Behalten Sie eine Angabe.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the colons and brackets.</source>
        <translation>Das ist kein gültiges YAML (%1). Prüfen Sie Doppelpunkte und Klammern.</translation>
    </message>
    <message>
        <source>Give a list of seeds, or a range such as {from: 0, to: 9}.</source>
        <translation>Geben Sie eine Liste von Seeds oder einen Bereich wie {from: 0, to: 9} an.</translation>
    </message>
    <message>
        <source>A seed appears twice, and would count as two runs. Keep one.</source>
        <translation>Ein Seed kommt doppelt vor und würde als zwei Läufe zählen. Behalten Sie einen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a variant. Use one of %2.</source>
        <translation>„%1“ ist keine Variante. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Give pairs of different variants, as in [[fl, fl_dp]].</source>
        <translation>Geben Sie Paare verschiedener Varianten an, etwa [[fl, fl_dp]].</translation>
    </message>
    <message>
        <source>The variants and axes give over %1 combinations. Divide the study.</source>
        <translation>Die Varianten und Achsen ergeben über %1 Kombinationen. Teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>A study has one task. Put the regressions in a study of their own.</source>
        <translation>Eine Studie hat eine Aufgabe. Legen Sie für die Regressionen eine eigene Studie an.</translation>
    </message>
    <message>
        <source>The study has over %1 runs. Use fewer seeds, or divide it.</source>
        <translation>Die Studie hat über %1 Läufe. Verwenden Sie weniger Seeds oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Only generated regression data has instances. Remove this.</source>
        <translation>Nur erzeugte Regressionsdaten haben Instanzen. Entfernen Sie diese Angabe.</translation>
    </message>
    <message>
        <source>Each configuration runs once for each: a list, or {from: 0, to: 9}. By default, experiment.seed.</source>
        <translation>Jede Konfiguration läuft einmal je Seed: eine Liste oder {from: 0, to: 9}. Standard: experiment.seed.</translation>
    </message>
    <message>
        <source>Data seeds</source>
        <translation>Daten-Seeds</translation>
    </message>
    <message>
        <source>For generated regression data: each seed runs on the data of each of these.</source>
        <translation>Für erzeugte Regressionsdaten: Jeder Seed läuft auf den Daten jedes dieser Seeds.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Names, each with the settings that it changes, such as {fl: {federated.enabled: true}}.</source>
        <translation>Namen, jeweils mit den geänderten Einstellungen, etwa {fl: {federated.enabled: true}}.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Axes: a setting with a list of values, or any name with named groups of settings. An axis multiplies only the variants that use it.</source>
        <translation>Achsen: eine Einstellung mit einer Werteliste oder ein beliebiger Name mit benannten Gruppen von Einstellungen. Eine Achse vervielfacht nur die Varianten, die sie nutzen.</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>An axis of whole budgets, such as [{epsilon: 1, delta: 1e-5}, {rho: 0.5}].</source>
        <translation>Eine Achse ganzer Budgets, etwa [{epsilon: 1, delta: 1e-5}, {rho: 0.5}].</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>The variant that the others are measured against. By default, the first.</source>
        <translation>Die Variante, an der die anderen gemessen werden. Standard: die erste.</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>The pairs of variants to test, such as [[fl, fl_dp]]. By default, each against the baseline.</source>
        <translation>Die zu testenden Variantenpaare, etwa [[fl, fl_dp]]. Standard: jede gegen die Referenz.</translation>
    </message>
    <message>
        <source>Give a list of budgets, each {epsilon}, {epsilon, delta} or {rho}.</source>
        <translation>Geben Sie eine Liste von Budgets an, jeweils {epsilon}, {epsilon, delta} oder {rho}.</translation>
    </message>
    <message>
        <source>%1 has over %2 values. Divide the study.</source>
        <translation>%1 hat mehr als %2 Werte. Teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; twice. Keep one, or name its levels.</source>
        <translation>%1 enthält „%2“ doppelt. Behalten Sie eine Angabe oder benennen Sie die Stufen.</translation>
    </message>
    <message>
        <source>%1 is empty. Fill it, or remove it.</source>
        <translation>%1 ist leer. Füllen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The axes %1 and %2 both set %3. Keep it in one.</source>
        <translation>Die Achsen %1 und %2 setzen beide %3. Behalten Sie es in einer.</translation>
    </message>
    <message>
        <source>Give a list for each setting, as in {training.epochs: [1, 2]}.</source>
        <translation>Geben Sie je Einstellung eine Liste an, etwa {training.epochs: [1, 2]}.</translation>
    </message>
    <message>
        <source>%1 is swept twice. Keep one.</source>
        <translation>%1 wird doppelt variiert. Behalten Sie eine Angabe.</translation>
    </message>
    <message>
        <source>Give each variant a name, as in {plain: {}, fl: {federated.enabled: true}}.</source>
        <translation>Geben Sie jeder Variante einen Namen, etwa {plain: {}, fl: {federated.enabled: true}}.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What to learn. By default, that of the architecture, or regression if there is a target column.</source>
        <translation>Was gelernt wird. Standard: die Aufgabe der Architektur oder Regression, wenn es eine Zielspalte gibt.</translation>
    </message>
    <message>
        <source>%1 is not a model for %2. Use one of %3, or change experiment.task.</source>
        <translation>%1 ist kein Modell für %2. Wählen Sie aus %3 oder ändern Sie experiment.task.</translation>
    </message>
    <message>
        <source>A regression is fitted in one place. Turn this off.</source>
        <translation>Eine Regression wird an einem Ort angepasst. Schalten Sie dies aus.</translation>
    </message>
    <message>
        <source>Only image classifiers can be audited. Turn this off.</source>
        <translation>Nur Bildklassifikatoren lassen sich auditieren. Schalten Sie dies aus.</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Fixed constants for the pixel values: the model&apos;s own (auto), ImageNet&apos;s mean and deviation, a range of -1 to 1 (symmetric), or 0 to 1 (none).</source>
        <translation>Feste Konstanten für die Pixelwerte: die des Modells (auto), Mittelwert und Standardabweichung von ImageNet, ein Bereich von -1 bis 1 (symmetric) oder 0 bis 1 (none).</translation>
    </message>
    <message>
        <source>Flip probability</source>
        <translation>Spiegelrate</translation>
    </message>
    <message>
        <source>The chance that a training image is mirrored left to right.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Trainingsbild horizontal gespiegelt wird.</translation>
    </message>
    <message>
        <source>Rotation (degrees)</source>
        <translation>Drehung (Grad)</translation>
    </message>
    <message>
        <source>Training images are turned by up to this angle either way.</source>
        <translation>Trainingsbilder werden in beide Richtungen um bis zu diesen Winkel gedreht.</translation>
    </message>
    <message>
        <source>%1 clients cannot share %2 training records or groups. Use fewer clients.</source>
        <translation>%1 Clients können sich nicht %2 Trainingseinträge oder -gruppen teilen. Verwenden Sie weniger Clients.</translation>
    </message>
    <message>
        <source>The non-members are the data&apos;s own validation split. If it differs from the training images, that counts as a leak.</source>
        <translation>Die Nichtmitglieder sind der eigene Validierungsteil der Daten. Weicht er von den Trainingsbildern ab, zählt das als Leck.</translation>
    </message>
    <message>
        <source>The members are all that the tuner was given, but the model was fitted on a secret %1% of them, which it reveals more. A run with audit.enabled attacks those alone.</source>
        <translation>Mitglied ist alles, was der Tuner erhielt, doch das Modell wurde auf geheimen %1 % davon trainiert, die es stärker verrät. Ein Lauf mit audit.enabled greift nur diese an.</translation>
    </message>
    <message>
        <source>Noise against the largest possible signal is %1 to 1 in each release, and %2 to 1 over the run.</source>
        <translation>Das Rauschen verhält sich zum größtmöglichen Signal wie %1 zu 1 je Freigabe und wie %2 zu 1 über den Lauf.</translation>
    </message>
    <message>
        <source>This run cannot learn.</source>
        <translation>Dieser Lauf kann nicht lernen.</translation>
    </message>
    <message>
        <source>This run will probably learn little.</source>
        <translation>Dieser Lauf wird wahrscheinlich wenig lernen.</translation>
    </message>
    <message>
        <source>The settings that learn protect each record, not each client.</source>
        <translation>Die lernfähigen Einstellungen schützen jeden Eintrag, nicht jeden Client.</translation>
    </message>
    <message>
        <source>Computing the frozen features, once</source>
        <translation>Die eingefrorenen Merkmale werden einmalig berechnet</translation>
    </message>
    <message>
        <source>Trial %1: %2; %3</source>
        <translation>Versuch %1: %2; %3</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1: %2 classes (%3), %4 training %5 and %6 held-out images.</source>
        <translation>%1: %2 Klassen (%3), %4 %5 zum Training und %6 Holdout-Bilder.</translation>
    </message>
    <message>
        <source>%1 training: %2 steps, or %3 passes over the data, on %4 in %5.</source>
        <translation>Training (%1): %2 Schritte oder %3 Durchgänge durch die Daten, auf %4 in %5.</translation>
    </message>
    <message>
        <source>DICOM window: %1.</source>
        <translation>DICOM-Fenster: %1.</translation>
    </message>
    <message>
        <source>%1 clients hold from %2 to %3 %4 each.</source>
        <translation>%1 Clients halten je %2 bis %3 %4.</translation>
    </message>
    <message>
        <source>Noise multiplier %1, sampling rate %2.</source>
        <translation>Rauschfaktor %1, Stichprobenrate %2.</translation>
    </message>
    <message>
        <source>The centre is one more release, with a multiplier of %1.</source>
        <translation>Das Zentrum ist eine weitere Freigabe, mit dem Faktor %1.</translation>
    </message>
    <message>
        <source>An audit trains on about half of %1 %2 canaries, so the model is not quite that of an unaudited run.</source>
        <translation>Ein Audit trainiert mit etwa der Hälfte von %1 Canaries (%2), daher gleicht das Modell nicht ganz dem eines Laufs ohne Audit.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>%1 is not the model that this run trained. Restore it.</source>
        <translation>%1 ist nicht das Modell, das dieser Lauf trainiert hat. Stellen Sie es wieder her.</translation>
    </message>
    <message>
        <source>The metrics will say nothing of these classes, which have no image in the reported split: %1.</source>
        <translation>Die Metriken sagen nichts über diese Klassen aus, die im berichteten Teil kein Bild haben: %1.</translation>
    </message>
    <message>
        <source>The data has that split of its own, so %1 is unused.</source>
        <translation>Die Daten bringen diesen Teil selbst mit, daher bleibt %1 ungenutzt.</translation>
    </message>
    <message>
        <source>%1 groups are in more than one of the data&apos;s own splits. Move each into one, or put all the images under one split.</source>
        <translation>%1 Gruppen liegen in mehreren eigenen Teilen der Daten. Verschieben Sie jede in einen Teil oder legen Sie alle Bilder in denselben.</translation>
    </message>
    <message>
        <source>%1 groups belong to more than one client. Give each group one.</source>
        <translation>%1 Gruppen gehören zu mehreren Clients. Ordnen Sie jeder Gruppe einen zu.</translation>
    </message>
    <message>
        <source>The training split has no labelled images.</source>
        <translation>Der Trainingsteil hat keine Bilder mit Label.</translation>
    </message>
    <message>
        <source>No class has a second group to hold out. Check that the patients&apos; values differ.</source>
        <translation>Keine Klasse hat eine zweite Gruppe für den Holdout. Prüfen Sie, ob sich die Werte der Patienten unterscheiden.</translation>
    </message>
    <message>
        <source>No class has a second image to hold out. Add images.</source>
        <translation>Keine Klasse hat ein zweites Bild für den Holdout. Fügen Sie Bilder hinzu.</translation>
    </message>
    <message>
        <source>Split by group: %1 for training, %2 for validation and %3 for testing.</source>
        <translation>Nach Gruppen aufgeteilt: %1 zum Training, %2 zur Validierung und %3 zum Testen.</translation>
    </message>
    <message>
        <source>The data has changed since this run was planned. Restore it, or start a new run.</source>
        <translation>Die Daten haben sich seit der Planung dieses Laufs geändert. Stellen Sie sie wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Stopped early, with the best weights. The statement stays as planned: %1.</source>
        <translation>Vorzeitig gestoppt, mit den besten Gewichten. Die Erklärung bleibt wie geplant: %1.</translation>
    </message>
    <message>
        <source>Tuning. Nothing is released until the winner has been fitted.</source>
        <translation>Tuning läuft. Nichts wird freigegeben, bevor der Sieger trainiert ist.</translation>
    </message>
    <message>
        <source>Membership inference was cancelled. `privacybench audit` can add it.</source>
        <translation>Die Membership-Inferenz wurde abgebrochen. `privacybench audit` kann sie nachholen.</translation>
    </message>
    <message>
        <source>Another process has completed this run meanwhile.</source>
        <translation>Ein anderer Prozess hat diesen Lauf inzwischen abgeschlossen.</translation>
    </message>
    <message>
        <source>The data has changed since this run, so its members are not known. Restore the data.</source>
        <translation>Die Daten haben sich seit diesem Lauf geändert, daher sind seine Mitglieder unbekannt. Stellen Sie die Daten wieder her.</translation>
    </message>
    <message>
        <source>%1 runs up to %2 trials, and then the best settings once more.</source>
        <translation>%1 führt bis zu %2 Versuche aus und dann noch einmal die besten Einstellungen.</translation>
    </message>
    <message>
        <source>%1 can afford no trial.</source>
        <translation>%1 kann sich keinen Versuch leisten.</translation>
    </message>
    <message>
        <source>%1 runs %2 trials on average, each with %3. %4</source>
        <translation>%1 führt im Mittel %2 Versuche mit je %3 aus. %4</translation>
    </message>
    <message>
        <source>%1 runs %2 trials, each with %3. %4</source>
        <translation>%1 führt %2 Versuche mit je %3 aus. %4</translation>
    </message>
    <message>
        <source>They train on about %1 units and are scored on %2; the winner is fitted on %3.</source>
        <translation>Sie trainieren auf etwa %1 Einheiten und werden auf %2 bewertet; der Sieger wird auf %3 trainiert.</translation>
    </message>
    <message>
        <source>No GPU was found, so training runs on the CPU. If there is one, check its driver with nvidia-smi, and CUDA_VISIBLE_DEVICES.</source>
        <translation>Es wurde keine GPU gefunden, daher läuft das Training auf der CPU. Falls eine vorhanden ist, prüfen Sie ihren Treiber mit nvidia-smi sowie CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>Dropouts will abort up to %1% of the rounds, in expectation.</source>
        <translation>Ausfälle brechen erwartungsgemäß bis zu %1 % der Runden ab.</translation>
    </message>
    <message>
        <source>The search chooses by the validation records, so the result will flatter the winner. Set dataset.test_split for a fair figure.</source>
        <translation>Die Suche wählt anhand der Validierungseinträge, daher schönt das Ergebnis den Sieger. Setzen Sie dataset.test_split für einen fairen Wert.</translation>
    </message>
    <message>
        <source>Nothing is tuned, since tuner.method is not set.</source>
        <translation>Es wird nichts getunt, da tuner.method nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Unused in this experiment: %1.</source>
        <translation>In diesem Experiment ungenutzt: %1.</translation>
    </message>
    <message>
        <source>%1: %2 training rows of %3 features, and %4 held-out rows, for %5.</source>
        <translation>%1: %2 Trainingszeilen mit %3 Merkmalen und %4 Holdout-Zeilen, für %5.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. Use a login node of the cluster, or load its Slurm module.</source>
        <translation>%1 liegt nicht im PATH. Verwenden Sie einen Login-Knoten des Clusters oder laden Sie dessen Slurm-Modul.</translation>
    </message>
    <message>
        <source>%1 gave no answer (%2).</source>
        <translation>%1 hat nicht geantwortet (%2).</translation>
    </message>
    <message>
        <source>%1 ended with status %2: %3</source>
        <translation>%1 endete mit Status %2: %3</translation>
    </message>
    <message>
        <source>This cluster has job arrays turned off (MaxArraySize is 0).</source>
        <translation>Auf diesem Cluster sind Job-Arrays ausgeschaltet (MaxArraySize ist 0).</translation>
    </message>
    <message>
        <source>%1
Slurm took %2 of %3 tasks. The study is kept: to send the rest, use `privacybench submit` on %4</source>
        <translation>%1
Slurm hat %2 von %3 Tasks angenommen. Die Studie bleibt erhalten: Senden Sie den Rest mit `privacybench submit` für %4</translation>
    </message>
    <message>
        <source>sbatch answered with no job number: %1</source>
        <translation>sbatch hat ohne Jobnummer geantwortet: %1</translation>
    </message>
    <message>
        <source>Tasks that wait stay in Slurm&apos;s queue, but will end as they start. %1</source>
        <translation>Wartende Tasks bleiben in Slurms Warteschlange, enden aber gleich beim Start. %1</translation>
    </message>
    <message>
        <source>The study&apos;s run %1 is gone, so the study cannot grow. Restore it, or choose a new folder.</source>
        <translation>Der Lauf %1 der Studie fehlt, daher kann sie nicht wachsen. Stellen Sie ihn wieder her, oder wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds another study: this one lacks its %2, or has other settings for it. A study can gain seeds, variants and values. For any other change, choose a new folder.</source>
        <translation>%1 enthält eine andere Studie: Dieser hier fehlt deren %2, oder sie hat dafür andere Einstellungen. Eine Studie kann um Seeds, Varianten und Werte wachsen. Wählen Sie für jede andere Änderung einen neuen Ordner.</translation>
    </message>
    <message>
        <source>Runs: %1, of %2 configurations. %3</source>
        <translation>Läufe: %1, aus %2 Konfigurationen. %3</translation>
    </message>
    <message>
        <source>Unused in this study: %1.</source>
        <translation>In dieser Studie ungenutzt: %1.</translation>
    </message>
    <message>
        <source>%1 holds a run, or a study.yaml that this study would overwrite. Choose another folder.</source>
        <translation>%1 enthält einen Lauf oder eine study.yaml, die diese Studie überschreiben würde. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The budget allows it, but the grid has a range. Choosing it turns each range into %1 values.</source>
        <translation>Das Budget erlaubt es, aber das Gitter hat einen Bereich. Bei dieser Wahl wird jeder Bereich zu %1 Werten.</translation>
    </message>
    <message>
        <source>The budget allows it, but the metric is Gaussian. Choosing it changes the metric to %1.</source>
        <translation>Das Budget erlaubt es, aber die Metrik ist gaußsch. Bei dieser Wahl wird die Metrik zu %1.</translation>
    </message>
    <message>
        <source>The selection itself would leave nothing for a trial. Raise the budget, or ask for fewer trials.</source>
        <translation>Schon die Auswahl ließe nichts für einen Versuch übrig. Erhöhen Sie das Budget oder verlangen Sie weniger Versuche.</translation>
    </message>
    <message>
        <source>Only image classifiers can be audited.</source>
        <translation>Nur Bildklassifikatoren lassen sich auditieren.</translation>
    </message>
    <message>
        <source>the server, which sees every update, and whoever can read the run&apos;s private folder.</source>
        <translation>der Server, der jedes Update sieht, und wer den privaten Ordner des Laufs lesen kann.</translation>
    </message>
    <message>
        <source>each client with its own records, and whoever can read the run&apos;s private folder; not the server.</source>
        <translation>jeder Client für seine eigenen Einträge und wer den privaten Ordner des Laufs lesen kann; nicht der Server.</translation>
    </message>
    <message>
        <source>A client dropped out, and without its noise the sum must stay closed.</source>
        <translation>Ein Client ist ausgefallen, und ohne sein Rauschen muss die Summe verschlossen bleiben.</translation>
    </message>
    <message>
        <source>distributed_dp shares its noise among two or more clients. Add clients, or turn federated learning off.</source>
        <translation>distributed_dp verteilt sein Rauschen auf mindestens zwei Clients. Fügen Sie Clients hinzu oder schalten Sie föderiertes Lernen aus.</translation>
    </message>
    <message>
        <source>each client with its own records, and whoever can read the run&apos;s private folder. All must follow the protocol, and the server may work with any one client, but not with more.</source>
        <translation>jeder Client für seine eigenen Einträge und wer den privaten Ordner des Laufs lesen kann. Alle müssen dem Protokoll folgen, und der Server darf mit einem beliebigen Client zusammenarbeiten, aber nicht mit mehreren.</translation>
    </message>
    <message>
        <source>The server sees only the sum of the updates, but that sum and the model can reveal the records.</source>
        <translation>Der Server sieht nur die Summe der Updates, doch diese Summe und das Modell können die Einträge verraten.</translation>
    </message>
    <message>
        <source>Records stay with their clients, but the server sees every update, and the updates and the model can reveal the records.</source>
        <translation>Die Einträge bleiben bei ihren Clients, doch der Server sieht jedes Update, und Updates und Modell können die Einträge verraten.</translation>
    </message>
    <message>
        <source>Each client uses noise_multiplier %1 or what the budget needs, whichever is more.</source>
        <translation>Jeder Client nutzt noise_multiplier %1 oder, falls größer, den vom Budget verlangten Wert.</translation>
    </message>
    <message>
        <source>Each client has its own rate and noise, with multipliers from %1 to %2. The statement gives those of the client with the largest ε.</source>
        <translation>Jeder Client hat eigene Rate und eigenes Rauschen, mit Faktoren von %1 bis %2. Die Erklärung nennt die des Clients mit dem größten ε.</translation>
    </message>
    <message>
        <source>Federated learning</source>
        <translation>Föderiertes Lernen</translation>
    </message>
    <message>
        <source>Divide the training records among simulated clients, which share only their model updates.</source>
        <translation>Die Trainingseinträge auf simulierte Clients verteilen, die nur ihre Modell-Updates teilen.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>FedAvg averages the clients&apos; models. FedProx also pulls each client towards the round&apos;s start. FedAdam takes the mean update as Adam&apos;s gradient.</source>
        <translation>FedAvg mittelt die Modelle der Clients. FedProx zieht zudem jeden Client zum Ausgangspunkt der Runde. FedAdam nimmt das mittlere Update als Gradienten für Adam.</translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation>Proximales μ</translation>
    </message>
    <message>
        <source>FedProx adds μ/2 times the squared distance from the global weights to each client&apos;s loss.</source>
        <translation>FedProx addiert zum Verlust jedes Clients das μ/2-Fache des quadrierten Abstands zu den globalen Gewichten.</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>How many hold a share of the training records.</source>
        <translation>Wie viele einen Teil der Trainingseinträge halten.</translation>
    </message>
    <message>
        <source>Clients a round</source>
        <translation>Clients je Runde</translation>
    </message>
    <message>
        <source>The share of the clients that the server picks for each round, from the seed. It earns no privacy.</source>
        <translation>Der Anteil der Clients, den der Server je Runde anhand des Seeds auswählt. Das bringt keinen Gewinn an Privatheit.</translation>
    </message>
    <message>
        <source>Dropout rate</source>
        <translation>Ausfallrate</translation>
    </message>
    <message>
        <source>The chance that a picked client vanishes before its update arrives.</source>
        <translation>Die Wahrscheinlichkeit, dass ein ausgewählter Client verschwindet, bevor sein Update ankommt.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How many times the server averages the clients&apos; models. Under distributed_dp, a round is one step.</source>
        <translation>Wie oft der Server die Modelle der Clients mittelt. Bei distributed_dp ist eine Runde ein Schritt.</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Lokale Epochen</translation>
    </message>
    <message>
        <source>A client&apos;s passes over its records in one round. Its optimiser starts afresh each round.</source>
        <translation>Die Durchgänge eines Clients durch seine Einträge je Runde. Sein Optimierer beginnt jede Runde neu.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>With dirichlet, each class is shared out unevenly. With iid, every client has the same mix.</source>
        <translation>Mit dirichlet wird jede Klasse ungleich verteilt. Mit iid hat jeder Client dieselbe Mischung.</translation>
    </message>
    <message>
        <source>Dirichlet α</source>
        <translation>Dirichlet-α</translation>
    </message>
    <message>
        <source>The smaller, the more the clients differ. The paper uses 0.1.</source>
        <translation>Je kleiner, desto stärker unterscheiden sich die Clients. Das Paper verwendet 0.1.</translation>
    </message>
    <message>
        <source>Client rate</source>
        <translation>Client-Lernrate</translation>
    </message>
    <message>
        <source>The clients&apos; learning rate. By default, training.learning_rate.</source>
        <translation>Die Lernrate der Clients. Standard: training.learning_rate.</translation>
    </message>
    <message>
        <source>Server rate</source>
        <translation>Server-Lernrate</translation>
    </message>
    <message>
        <source>The server moves by this multiple of the mean update. By default it is 1, or 0.01 with FedAdam.</source>
        <translation>Der Server bewegt sich um dieses Vielfache des mittleren Updates. Standard: 1, bei FedAdam 0.01.</translation>
    </message>
    <message>
        <source>Secure aggregation hides the clients&apos; updates in their sum, and without federation there are no clients. Turn it off.</source>
        <translation>Sichere Aggregation verbirgt die Updates der Clients in ihrer Summe, und ohne Föderation gibt es keine Clients. Schalten Sie sie aus.</translation>
    </message>
    <message>
        <source>With %1 the server clips each update, so it must see them, which secure aggregation prevents. Turn it off, or use distributed_dp.</source>
        <translation>Bei %1 kappt der Server jedes Update und muss es dazu sehen, was sichere Aggregation verhindert. Schalten Sie sie aus oder verwenden Sie distributed_dp.</translation>
    </message>
    <message>
        <source>Round %1 changed nothing: %2</source>
        <translation>Runde %1 hat nichts geändert: %2</translation>
    </message>
    <message>
        <source>In round %1, a client&apos;s weights were no longer finite. Lower the learning rate.</source>
        <translation>In Runde %1 waren die Gewichte eines Clients nicht mehr endlich. Verringern Sie die Lernrate.</translation>
    </message>
    <message>
        <source>In round %1, %2 values were beyond the range of secure aggregation and were cut. Raise secure_mpc.clipping_range, or lower the learning rate.</source>
        <translation>In Runde %1 lagen %2 Werte außerhalb des Bereichs der sicheren Aggregation und wurden gekappt. Erhöhen Sie secure_mpc.clipping_range oder verringern Sie die Lernrate.</translation>
    </message>
    <message>
        <source>Its budget was spent before a crash.</source>
        <translation>Ihr Budget wurde vor einem Absturz verbraucht.</translation>
    </message>
    <message>
        <source>No client sent an update.</source>
        <translation>Kein Client hat ein Update gesendet.</translation>
    </message>
    <message>
        <source>%1 shares need as many clients, and a round has %2. Use at most %2, or leave this out.</source>
        <translation>%1 Shares brauchen ebenso viele Clients, und eine Runde hat %2. Verwenden Sie höchstens %2 oder lassen Sie die Angabe weg.</translation>
    </message>
    <message>
        <source>A client keeps one share and has as many neighbours on either side. Use an odd number, or %1 for all the clients.</source>
        <translation>Ein Client behält einen Share und hat auf beiden Seiten gleich viele Nachbarn. Verwenden Sie eine ungerade Zahl oder %1 für alle Clients.</translation>
    </message>
    <message>
        <source>A secret has only %1 shares, so %2 can never be gathered. Use at most %1.</source>
        <translation>Ein Geheimnis hat nur %1 Shares, daher kommen nie %2 zusammen. Verwenden Sie höchstens %1.</translation>
    </message>
    <message>
        <source>With %1 of %2 shares, two separate groups could each reveal one of a client&apos;s secrets, and so its update. Use at least %3.</source>
        <translation>Mit %1 von %2 Shares könnten zwei getrennte Gruppen je ein Geheimnis eines Clients aufdecken und damit sein Update. Verwenden Sie mindestens %3.</translation>
    </message>
    <message>
        <source>Secure aggregation</source>
        <translation>Sichere Aggregation</translation>
    </message>
    <message>
        <source>The server sees only the sum of the clients&apos; updates. This alone gives no formal guarantee.</source>
        <translation>Der Server sieht nur die Summe der Client-Updates. Das allein gibt keine formale Garantie.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>SecAgg+ hides each update under masks that cancel in the sum.</source>
        <translation>SecAgg+ verbirgt jedes Update unter Masken, die sich in der Summe aufheben.</translation>
    </message>
    <message>
        <source>Sharing scheme</source>
        <translation>Sharing-Schema</translation>
    </message>
    <message>
        <source>How clients share the secrets behind their masks, so that a round survives dropouts.</source>
        <translation>Wie die Clients die Geheimnisse hinter ihren Masken teilen, damit eine Runde Ausfälle übersteht.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>How many shares give a secret. It must be more than half of them, and by default is just that.</source>
        <translation>Wie viele Shares ein Geheimnis ergeben. Es müssen mehr als die Hälfte sein; Standard ist die kleinste solche Zahl.</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Shares</translation>
    </message>
    <message>
        <source>One for the client and one for each of its neighbours: an odd number, or all the clients of a round. By default, all of up to 7 clients, 15 of 100 and 21 of 1,000.</source>
        <translation>Einer für den Client und einer je Nachbar: eine ungerade Zahl oder alle Clients einer Runde. Standard: alle bei bis zu 7 Clients, 15 bei 100 und 21 bei 1000.</translation>
    </message>
    <message>
        <source>Field modulus</source>
        <translation>Körpermodul</translation>
    </message>
    <message>
        <source>The prime 2⁶¹ − 1, modulo which shares are computed.</source>
        <translation>Die Primzahl 2⁶¹ − 1, modulo der die Shares berechnet werden.</translation>
    </message>
    <message>
        <source>Quantisation bits</source>
        <translation>Quantisierungsbits</translation>
    </message>
    <message>
        <source>Each value of an update is rounded, without bias, to this many bits.</source>
        <translation>Jeder Wert eines Updates wird unverzerrt auf so viele Bits gerundet.</translation>
    </message>
    <message>
        <source>Value range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>A public bound on each value of an update. Larger values saturate, and are counted. A wider range rounds more coarsely.</source>
        <translation>Eine öffentliche Schranke für jeden Wert eines Updates. Größere Werte werden gekappt und gezählt. Ein weiterer Bereich rundet gröber.</translation>
    </message>
    <message>
        <source>Dropout resilience</source>
        <translation>Ausfalltoleranz</translation>
    </message>
    <message>
        <source>A round survives any this many dropouts, and aborts if more updates are missing. By default, it goes on while more than half of the updates and enough shares remain.</source>
        <translation>Eine Runde übersteht so viele beliebige Ausfälle und bricht ab, wenn mehr Updates fehlen. Standardmäßig läuft sie weiter, solange mehr als die Hälfte der Updates und genug Shares bleiben.</translation>
    </message>
    <message>
        <source>The sum of one update hides nothing. Use at least two clients in a round, or turn secure aggregation off.</source>
        <translation>Die Summe eines einzigen Updates verbirgt nichts. Verwenden Sie mindestens zwei Clients je Runde oder schalten Sie die sichere Aggregation aus.</translation>
    </message>
    <message>
        <source>With a threshold of %1 among %2 shares, the most dropouts that a round is sure to survive is %3. Use at most that, or more shares and clients.</source>
        <translation>Bei einer Schwelle von %1 unter %2 Shares übersteht eine Runde höchstens %3 Ausfälle sicher. Verwenden Sie höchstens so viele oder mehr Shares und Clients.</translation>
    </message>
    <message>
        <source>Values of %1 bits with weights that add up to %2 could overflow a 64-bit sum. Use fewer bits.</source>
        <translation>Werte mit %1 Bits und Gewichten der Summe %2 könnten eine 64-Bit-Summe überlaufen lassen. Verwenden Sie weniger Bits.</translation>
    </message>
    <message>
        <source>Only %1 of %2 clients remained, and the secure sum needs %3.</source>
        <translation>Nur %1 von %2 Clients sind geblieben, und die sichere Summe braucht %3.</translation>
    </message>
    <message>
        <source>Only %1 of the shares of a client&apos;s secret remained, and the threshold is %2.</source>
        <translation>Vom Geheimnis eines Clients sind nur %1 Shares geblieben, und die Schwelle ist %2.</translation>
    </message>
    <message>
        <source>Dropouts split the clients into groups, whose sums the server would have seen.</source>
        <translation>Ausfälle haben die Clients in Gruppen getrennt, deren Summen der Server gesehen hätte.</translation>
    </message>
    <message>
        <source>DP-SGD with one secure sum a step. Protects records, with no trusted server.</source>
        <translation>DP-SGD mit einer sicheren Summe je Schritt. Schützt Einträge, ohne vertrauenswürdigen Server.</translation>
    </message>
    <message>
        <source>CDP-SF: a trusted server clips the updates and adds noise. Protects clients.</source>
        <translation>CDP-SF: Ein vertrauenswürdiger Server kappt die Updates und fügt Rauschen hinzu. Schützt Clients.</translation>
    </message>
    <message>
        <source>CDP-SA: the same, with a clip bound that follows a quantile of the norms.</source>
        <translation>CDP-SA: ebenso, mit einer Clipping-Schranke, die einem Quantil der Normen folgt.</translation>
    </message>
    <message>
        <source>LDP-Mod: each client clips and noises its update. Protects clients.</source>
        <translation>LDP-Mod: Jeder Client kappt und verrauscht sein Update. Schützt Clients.</translation>
    </message>
    <message>
        <source>LDP-PE: each client runs DP-SGD by itself. Protects records.</source>
        <translation>LDP-PE: Jeder Client führt DP-SGD selbst aus. Schützt Einträge.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Who clips and adds the noise in federated learning. With few clients, distributed_dp is the one that learns.</source>
        <translation>Wer beim föderierten Lernen kappt und das Rauschen hinzufügt. Bei wenigen Clients lernt nur distributed_dp.</translation>
    </message>
    <message>
        <source>Unclipped share</source>
        <translation>Anteil ungekappt</translation>
    </message>
    <message>
        <source>The clip bound moves until this share of the updates is within it.</source>
        <translation>Die Clipping-Schranke wandert, bis dieser Anteil der Updates darunter liegt.</translation>
    </message>
    <message>
        <source>Clip rate</source>
        <translation>Clipping-Rate</translation>
    </message>
    <message>
        <source>Each round, the bound&apos;s logarithm moves by this much times the share&apos;s distance from its target.</source>
        <translation>Je Runde ändert sich der Logarithmus der Schranke um diesen Wert mal dem Abstand des Anteils von seinem Ziel.</translation>
    </message>
    <message>
        <source>Count&apos;s share</source>
        <translation>Zählanteil</translation>
    </message>
    <message>
        <source>The share of the budget that pays for counting the clipped updates.</source>
        <translation>Der Anteil des Budgets, der das Zählen der gekappten Updates bezahlt.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>The cache in %1 cannot be written (%2). Free some space, or set PRIVACYBENCH_CACHE to another folder.</source>
        <translation>Der Cache in %1 lässt sich nicht schreiben (%2). Schaffen Sie Platz oder setzen Sie PRIVACYBENCH_CACHE auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>PRIVACYBENCH_CACHE_GB is &apos;%1&apos;. Give a number, such as 20.</source>
        <translation>PRIVACYBENCH_CACHE_GB ist „%1“. Geben Sie eine Zahl an, etwa 20.</translation>
    </message>
    <message>
        <source>The classes %1 and %2 differ only in letter case. Merge or rename them.</source>
        <translation>Die Klassen %1 und %2 unterscheiden sich nur in Groß- und Kleinschreibung. Führen Sie sie zusammen oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>These folders are patients, not classes. Give the classes in dataset.labels.</source>
        <translation>Diese Ordner sind Patienten, keine Klassen. Geben Sie die Klassen in dataset.labels an.</translation>
    </message>
    <message>
        <source>A classifier needs at least two classes, and %1 has %2. Put each class&apos;s images in its own folder, or give a table in dataset.labels.</source>
        <translation>Ein Klassifikator braucht mindestens zwei Klassen, und %1 hat %2. Legen Sie die Bilder jeder Klasse in einen eigenen Ordner oder geben Sie in dataset.labels eine Tabelle an.</translation>
    </message>
    <message>
        <source>%1 is a class with no training images. Remove it, or add it to the training folder.</source>
        <translation>%1 ist eine Klasse ohne Trainingsbilder. Entfernen Sie sie oder fügen Sie sie dem Trainingsordner hinzu.</translation>
    </message>
    <message>
        <source>The file is damaged: its columns differ in length.</source>
        <translation>Die Datei ist beschädigt: Ihre Spalten sind verschieden lang.</translation>
    </message>
    <message>
        <source>The table has %1 columns, but there are %2 names. Name every column, in order.</source>
        <translation>Die Tabelle hat %1 Spalten, aber es gibt %2 Namen. Benennen Sie alle Spalten der Reihe nach.</translation>
    </message>
    <message>
        <source>%1 starts with &apos;%2&apos;, which does not look like a header. Name its columns here, in order, or call them 1, 2 and so on.</source>
        <translation>%1 beginnt mit „%2“, was nicht wie eine Kopfzeile aussieht. Benennen Sie die Spalten hier der Reihe nach oder nennen Sie sie 1, 2 usw.</translation>
    </message>
    <message>
        <source>Row %1 starts with &apos;%2&apos;, so it seems to sum up the others. Remove it.</source>
        <translation>Zeile %1 beginnt mit „%2“ und scheint eine Summenzeile zu sein. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The table is taken to start at row %1.</source>
        <translation>Als Beginn der Tabelle gilt Zeile %1.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give one table: a CSV or Parquet file.</source>
        <translation>%1 ist ein Ordner. Geben Sie eine Tabelle an: eine CSV- oder Parquet-Datei.</translation>
    </message>
    <message>
        <source>%1, whose mark could separate decimals or thousands. Set the decimal mark to point or comma.</source>
        <translation>%1, worin das Zeichen Dezimalstellen oder Tausender trennen könnte. Setzen Sie das Dezimalzeichen auf point oder comma.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has &apos;%3&apos; in the column &apos;%4&apos;</source>
        <translation>Zeile %1 von %2 enthält in der Spalte „%4“ den Wert „%3“</translation>
    </message>
    <message>
        <source>%1, which has another decimal mark. Correct the cell or this setting.</source>
        <translation>%1, der ein anderes Dezimalzeichen hat. Korrigieren Sie die Zelle oder diese Einstellung.</translation>
    </message>
    <message>
        <source>%1, which is not a finite number. Correct the cell or leave it blank. A column of text belongs in dataset.categories.</source>
        <translation>%1, der keine endliche Zahl ist. Korrigieren Sie die Zelle oder lassen Sie sie leer. Eine Textspalte gehört in dataset.categories.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; is given twice. Remove one.</source>
        <translation>Die Spalte „%1“ ist doppelt angegeben. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>These columns have no bounds or categories, and are not used: %1.</source>
        <translation>Diese Spalten haben weder Schranken noch Kategorien und bleiben ungenutzt: %1.</translation>
    </message>
    <message>
        <source>Rows with no target, which are not used: %1.</source>
        <translation>Ungenutzte Zeilen ohne Zielwert: %1.</translation>
    </message>
    <message>
        <source>Values outside their bounds, which are clamped: %1.</source>
        <translation>Werte außerhalb ihrer Schranken, die gekappt werden: %1.</translation>
    </message>
    <message>
        <source>Missing values, which take the middle of their bounds: %1.</source>
        <translation>Fehlende Werte, die die Mitte ihrer Schranken erhalten: %1.</translation>
    </message>
    <message>
        <source>Cells in none of their column&apos;s categories: %1.</source>
        <translation>Zellen in keiner Kategorie ihrer Spalte: %1.</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Die Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>A built-in set: phantoms, alzheimer_mri, skin_lesions or, for regression, gaussian_covariates_and_noise. With a data_path, only a label.</source>
        <translation>Ein integrierter Datensatz: phantoms, alzheimer_mri, skin_lesions oder, für Regression, gaussian_covariates_and_noise. Mit data_path nur eine Bezeichnung.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>A folder of images, DICOM slices or Parquet files, or one .parquet or MedMNIST .npz file. For regression, a CSV or Parquet table. It wins over the name.</source>
        <translation>Ein Ordner mit Bildern, DICOM-Schichten oder Parquet-Dateien oder eine einzelne .parquet- oder MedMNIST-.npz-Datei. Für Regression eine CSV- oder Parquet-Tabelle. Hat Vorrang vor dem Namen.</translation>
    </message>
    <message>
        <source>Label table</source>
        <translation>Label-Tabelle</translation>
    </message>
    <message>
        <source>A CSV file with a row for each image. Without one, each class needs its own folder.</source>
        <translation>Eine CSV-Datei mit einer Zeile je Bild. Ohne sie braucht jede Klasse einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Image column</source>
        <translation>Bildspalte</translation>
    </message>
    <message>
        <source>The column that names the images. Needed only if several could.</source>
        <translation>Die Spalte mit den Bildnamen. Nur nötig, wenn mehrere infrage kommen.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>The column of classes, or the one-hot columns with commas, if it is not obvious.</source>
        <translation>Die Spalte der Klassen oder die One-Hot-Spalten mit Kommas, falls nicht eindeutig.</translation>
    </message>
    <message>
        <source>Patient column</source>
        <translation>Patientenspalte</translation>
    </message>
    <message>
        <source>Images with the same value stay on one side of every split and in one client. For DICOM, PatientID needs no table.</source>
        <translation>Bilder mit demselben Wert bleiben bei jeder Aufteilung auf einer Seite und bei einem Client. Bei DICOM braucht PatientID keine Tabelle.</translation>
    </message>
    <message>
        <source>Hospital column</source>
        <translation>Klinikspalte</translation>
    </message>
    <message>
        <source>Each value is one federated client, instead of a drawn partition.</source>
        <translation>Jeder Wert ist ein föderierter Client, statt einer ausgelosten Partition.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>The table&apos;s separator, or the word tab or spaces, if it is not obvious.</source>
        <translation>Das Trennzeichen der Tabelle oder das Wort tab oder spaces, falls nicht eindeutig.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The line of the column names, from 1, if it is not obvious. With 0 there is none, and the columns are called 1, 2 and so on.</source>
        <translation>Die Zeile der Spaltennamen, ab 1 gezählt, falls nicht eindeutig. Bei 0 gibt es keine, und die Spalten heißen 1, 2 usw.</translation>
    </message>
    <message>
        <source>DICOM window centre</source>
        <translation>DICOM-Fenstermitte</translation>
    </message>
    <message>
        <source>The value that becomes mid-grey, such as 40 for brain CT. By default, each file&apos;s own window, or else each slice&apos;s whole range.</source>
        <translation>Der Wert, der mittelgrau wird, etwa 40 für ein Schädel-CT. Standard: das Fenster der jeweiligen Datei, sonst der ganze Bereich jeder Schicht.</translation>
    </message>
    <message>
        <source>DICOM window width</source>
        <translation>DICOM-Fensterbreite</translation>
    </message>
    <message>
        <source>The range of values from black to white, such as 80 for brain CT.</source>
        <translation>Der Wertebereich von Schwarz bis Weiß, etwa 80 für ein Schädel-CT.</translation>
    </message>
    <message>
        <source>Generated records</source>
        <translation>Erzeugte Einträge</translation>
    </message>
    <message>
        <source>The size of a generated data set. For regression, the default is 200.</source>
        <translation>Die Größe eines erzeugten Datensatzes. Für Regression ist der Standard 200.</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Images are stretched to this many pixels square. By default 48 for phantoms, and otherwise 64 for small_cnn and 224 for the other models.</source>
        <translation>Bilder werden auf ein Quadrat mit so vielen Pixeln Kantenlänge skaliert. Standard: 48 für phantoms, sonst 64 für small_cnn und 224 für die anderen Modelle.</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Validierungsanteil</translation>
    </message>
    <message>
        <source>The share of each class that is held out for validation, unless the data has its own.</source>
        <translation>Der Anteil jeder Klasse, der zur Validierung beiseitegelegt wird, sofern die Daten keinen eigenen haben.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Testanteil</translation>
    </message>
    <message>
        <source>The share of each class that is held out first, to report the result on, unless the data has its own. Early stopping never sees it.</source>
        <translation>Der Anteil jeder Klasse, der zuerst beiseitegelegt wird, um darauf das Ergebnis zu berichten, sofern die Daten keinen eigenen haben. Der frühe Stopp sieht ihn nie.</translation>
    </message>
    <message>
        <source>Split seed</source>
        <translation>Aufteilungs-Seed</translation>
    </message>
    <message>
        <source>Picks the held-out records, so that runs with different seeds can share them. By default, the experiment&apos;s seed.</source>
        <translation>Wählt die Holdout-Einträge, damit Läufe mit verschiedenen Seeds dieselben haben können. Standard: der Seed des Experiments.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Accepted from the paper&apos;s files, and never used: images are decoded once, on all cores.</source>
        <translation>Wird aus den Dateien des Papers angenommen, aber nie genutzt: Bilder werden einmal auf allen Kernen dekodiert.</translation>
    </message>
    <message>
        <source>This data has no columns. Give a folder of images and a table in dataset.labels.</source>
        <translation>Diese Daten haben keine Spalten. Geben Sie einen Bildordner und in dataset.labels eine Tabelle an.</translation>
    </message>
    <message>
        <source>%1 has no Parquet files. Give a local copy in dataset.data_path.</source>
        <translation>%1 hat keine Parquet-Dateien. Geben Sie in dataset.data_path eine lokale Kopie an.</translation>
    </message>
    <message>
        <source>Some numbered Parquet files are missing from %1. Download them all.</source>
        <translation>In %1 fehlen einige nummerierte Parquet-Dateien. Laden Sie alle herunter.</translation>
    </message>
    <message>
        <source>Synthetic MRI-like slices in four classes, generated on the spot.</source>
        <translation>Synthetische MRT-ähnliche Schichten in vier Klassen, vor Ort erzeugt.</translation>
    </message>
    <message>
        <source>Brain MRI slices in four classes, downloaded from Falah/Alzheimer_MRI.</source>
        <translation>Hirn-MRT-Schichten in vier Klassen, heruntergeladen von Falah/Alzheimer_MRI.</translation>
    </message>
    <message>
        <source>Dermoscopy in eight classes, downloaded from flwrlabs/fed-isic2019.</source>
        <translation>Dermatoskopie in acht Klassen, heruntergeladen von flwrlabs/fed-isic2019.</translation>
    </message>
    <message>
        <source>There is no folder, .parquet file or .npz file at %1.</source>
        <translation>Unter %1 gibt es weder einen Ordner noch eine .parquet- oder .npz-Datei.</translation>
    </message>
    <message>
        <source>No data set is named. Give a folder of images here, or set dataset.name to a built-in set (%1).</source>
        <translation>Es ist kein Datensatz angegeben. Geben Sie hier einen Bildordner an oder setzen Sie dataset.name auf einen integrierten Datensatz (%1).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a built-in data set (%2). Give its folder in dataset.data_path.</source>
        <translation>„%1“ ist kein integrierter Datensatz (%2). Geben Sie seinen Ordner in dataset.data_path an.</translation>
    </message>
    <message>
        <source>A label table needs a folder of images in dataset.data_path.</source>
        <translation>Eine Label-Tabelle braucht einen Bildordner in dataset.data_path.</translation>
    </message>
    <message>
        <source>A window needs both window_center and window_width.</source>
        <translation>Ein Fenster braucht sowohl window_center als auch window_width.</translation>
    </message>
    <message>
        <source>%1 is not a table of 2 to %2 columns. Separate its columns with commas, semicolons or tabs, or give the separator.</source>
        <translation>%1 ist keine Tabelle mit 2 bis %2 Spalten. Trennen Sie die Spalten mit Kommas, Semikolons oder Tabulatoren oder geben Sie das Trennzeichen an.</translation>
    </message>
    <message>
        <source>The columns of %1 could be separated by &apos;%2&apos; or by &apos;%3&apos;. Give the separator.</source>
        <translation>Die Spalten von %1 könnten durch „%2“ oder „%3“ getrennt sein. Geben Sie das Trennzeichen an.</translation>
    </message>
    <message>
        <source>The row &apos;%1&apos; does not have %2 cells like the others. Correct or remove it.</source>
        <translation>Die Zeile „%1“ hat nicht %2 Zellen wie die anderen. Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>%1 does not start like a table: its lines differ too much in their cells. Check the file, or give its header&apos;s line.</source>
        <translation>%1 beginnt nicht wie eine Tabelle: Die Zeilen haben zu unterschiedliche Zellen. Prüfen Sie die Datei oder geben Sie die Kopfzeile an.</translation>
    </message>
    <message>
        <source>DICOM in JPEG 2000 cannot be read. Decompress it first, as with `gdcmconv --raw`.</source>
        <translation>DICOM in JPEG 2000 lässt sich nicht lesen. Dekomprimieren Sie es zuerst, etwa mit `gdcmconv --raw`.</translation>
    </message>
    <message>
        <source>The DICOM file is damaged or has no image (%1). Replace or remove it.</source>
        <translation>Die DICOM-Datei ist beschädigt oder enthält kein Bild (%1). Ersetzen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The DICOM file has %1 frames. Split it into one file for each slice.</source>
        <translation>Die DICOM-Datei hat %1 Frames. Teilen Sie sie in eine Datei je Schicht auf.</translation>
    </message>
    <message>
        <source>The DICOM file&apos;s pixels cannot be decoded. Replace or remove it.</source>
        <translation>Die Pixel der DICOM-Datei lassen sich nicht dekodieren. Ersetzen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>centre %1, width %2</source>
        <translation>Mitte %1, Breite %2</translation>
    </message>
    <message>
        <source>each file&apos;s own, or else each slice&apos;s whole range</source>
        <translation>das der jeweiligen Datei, sonst der ganze Bereich jeder Schicht</translation>
    </message>
    <message>
        <source>%1 has no DICOM patient id. Give the groups in a label table.</source>
        <translation>%1 hat keine DICOM-Patienten-ID. Geben Sie die Gruppen in einer Label-Tabelle an.</translation>
    </message>
    <message>
        <source>A patient&apos;s slices can fall on both sides of the split. Set dataset.group_column to PatientID to prevent that.</source>
        <translation>Die Schichten eines Patienten können auf beide Seiten der Aufteilung fallen. Setzen Sie dataset.group_column auf PatientID, um das zu verhindern.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its path and permissions.</source>
        <translation>Die Datei lässt sich nicht lesen (%1). Prüfen Sie Pfad und Berechtigungen.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB for its kind.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB für ihre Art.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2).</source>
        <translation>%1 lässt sich nicht schreiben (%2).</translation>
    </message>
    <message>
        <source>%1 redirects endlessly, or to a less secure address.</source>
        <translation>%1 leitet endlos oder auf eine weniger sichere Adresse weiter.</translation>
    </message>
    <message>
        <source>The connection to %1 failed (%2). Check the network and try again; a download goes on from where it stopped.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen (%2). Prüfen Sie das Netzwerk und versuchen Sie es erneut; ein Download setzt dort fort, wo er aufgehört hat.</translation>
    </message>
    <message>
        <source>%1 did not answer as the Hugging Face Hub does. Check HF_ENDPOINT and any proxy.</source>
        <translation>%1 hat nicht wie der Hugging Face Hub geantwortet. Prüfen Sie HF_ENDPOINT und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Hub repository. Write owner/name.</source>
        <translation>„%1“ ist kein Hub-Repository. Schreiben Sie Eigentümer/Name.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>%1 is not whole in %2, and HF_HUB_OFFLINE forbids downloading it. Unset that, or give a local copy.</source>
        <translation>%1 liegt nicht vollständig in %2, und HF_HUB_OFFLINE verbietet den Download. Entfernen Sie die Variable oder geben Sie eine lokale Kopie an.</translation>
    </message>
    <message>
        <source>%1 will be downloaded from the Hugging Face Hub when you run.</source>
        <translation>%1 wird beim Start vom Hugging Face Hub heruntergeladen.</translation>
    </message>
    <message>
        <source>The Hub has no %1 that you may read (HTTP %2). Check the name, and set HF_TOKEN if it is private or gated.</source>
        <translation>Der Hub hat kein %1, das Sie lesen dürfen (HTTP %2). Prüfen Sie den Namen und setzen Sie HF_TOKEN, falls es privat oder zugangsbeschränkt ist.</translation>
    </message>
    <message>
        <source>The Hub could not send %1 (HTTP %2). Try again later.</source>
        <translation>Der Hub konnte %1 nicht senden (HTTP %2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 MB)</source>
        <translation>%1 wird heruntergeladen (%2 MB)</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, and was discarded. Try again.</source>
        <translation>Der Download von %1 passt nicht zu seiner Prüfsumme und wurde verworfen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The image is %1 × %2, which is over the limit of %3 pixels. Shrink it, or cut it into tiles.</source>
        <translation>Das Bild hat %1 × %2 und liegt damit über der Grenze von %3 Pixeln. Verkleinern Sie es, oder teilen Sie es in Kacheln.</translation>
    </message>
    <message>
        <source>The image is damaged, cut short or over %1 MB when decoded. Replace or remove it.</source>
        <translation>Das Bild ist beschädigt, unvollständig oder dekodiert größer als %1 MB. Ersetzen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same file, through a link. Remove one.</source>
        <translation>%1 und %2 sind über einen Link dieselbe Datei. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 lässt sich nicht lesen (%2).</translation>
    </message>
    <message>
        <source>Files that are not images of a class, and are not used: %1, such as %2.</source>
        <translation>Ungenutzte Dateien, die keine Bilder einer Klasse sind: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Nothing in these folders is used: %1.</source>
        <translation>Aus diesen Ordnern wird nichts genutzt: %1.</translation>
    </message>
    <message>
        <source>No column of %1 names an image in the data folder. Its columns are: %2.</source>
        <translation>Keine Spalte von %1 nennt ein Bild im Datenordner. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Several columns of %1 could name the images. Name one of: %2.</source>
        <translation>Mehrere Spalten von %1 könnten die Bilder benennen. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; fits more than one image. Give each image&apos;s path within the data folder.</source>
        <translation>„%1“ passt auf mehrere Bilder. Geben Sie den Pfad jedes Bildes innerhalb des Datenordners an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has two rows that differ. Keep one.</source>
        <translation>„%1“ hat zwei verschiedene Zeilen. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>Rows of the label table with no image: %1.</source>
        <translation>Zeilen der Label-Tabelle ohne Bild: %1.</translation>
    </message>
    <message>
        <source>Images outside the train, val and test folders, and that are not used: %1.</source>
        <translation>Ungenutzte Bilder außerhalb der Ordner train, val und test: %1.</translation>
    </message>
    <message>
        <source>%1 starts with an image instead of column names. Add a header, or set this to 0.</source>
        <translation>%1 beginnt mit einem Bild statt mit Spaltennamen. Ergänzen Sie eine Kopfzeile oder setzen Sie dies auf 0.</translation>
    </message>
    <message>
        <source>Images with no row in the label table, and that are not used: %1.</source>
        <translation>Ungenutzte Bilder ohne Zeile in der Label-Tabelle: %1.</translation>
    </message>
    <message>
        <source>The row &apos;%1&apos; must have one 1 and otherwise 0 under %2. Correct it, or name one column in dataset.label_column.</source>
        <translation>Die Zeile „%1“ muss unter %2 genau eine 1 und sonst 0 haben. Korrigieren Sie sie oder nennen Sie in dataset.label_column eine Spalte.</translation>
    </message>
    <message>
        <source>There is no column of plain values that could be the label. Add one.</source>
        <translation>Es gibt keine Spalte einfacher Werte, die das Label sein könnte. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>%1 has no single column that must be the label. Name one of: %2. For one-hot labels, list their columns with commas.</source>
        <translation>%1 hat keine Spalte, die eindeutig das Label ist. Wählen Sie aus: %2. Listen Sie bei One-Hot-Labels deren Spalten mit Kommas auf.</translation>
    </message>
    <message>
        <source>The split &apos;%1&apos; is not train, val or test, or is not that of its image&apos;s folder or file. Correct it.</source>
        <translation>Der Teil „%1“ ist nicht train, val oder test oder passt nicht zu Ordner oder Datei des Bildes. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; of %2 is empty for %3 images. Fill it in, or remove those rows.</source>
        <translation>Die Spalte „%1“ von %2 ist bei %3 Bildern leer. Füllen Sie sie aus oder entfernen Sie diese Zeilen.</translation>
    </message>
    <message>
        <source>Labels are from: %1.</source>
        <translation>Die Labels stammen aus: %1.</translation>
    </message>
    <message>
        <source>Images are named by the column %1, and labels are from: %2.</source>
        <translation>Die Bildnamen stehen in der Spalte %1, und die Labels stammen aus: %2.</translation>
    </message>
    <message>
        <source>Images whose row has no label, and that are not used: %1.</source>
        <translation>Ungenutzte Bilder, deren Zeile kein Label hat: %1.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; of %2 has %3 different values for %4 images, so it cannot be their classes. Name another column.</source>
        <translation>Die Spalte „%1“ von %2 hat %3 verschiedene Werte für %4 Bilder und kann daher nicht deren Klassen enthalten. Nennen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>In all, %1 images cannot be read.</source>
        <translation>Insgesamt lassen sich %1 Bilder nicht lesen.</translation>
    </message>
    <message>
        <source>Decoding the images</source>
        <translation>Die Bilder werden dekodiert</translation>
    </message>
    <message>
        <source>The data changed while it was being read. Run again.</source>
        <translation>Die Daten haben sich beim Lesen geändert. Starten Sie erneut.</translation>
    </message>
    <message>
        <source>The header of %1 is larger than the limit of %2 bytes.</source>
        <translation>Der Header von %1 überschreitet die Grenze von %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 is not an array of integers in C order, as MedMNIST&apos;s are.</source>
        <translation>%1 ist kein Ganzzahl-Array in C-Reihenfolge wie die von MedMNIST.</translation>
    </message>
    <message>
        <source>%1 has over %2 records. Use a part of the data.</source>
        <translation>%1 hat mehr als %2 Einträge. Verwenden Sie einen Teil der Daten.</translation>
    </message>
    <message>
        <source>The archive has no %1, so it is not a MedMNIST file.</source>
        <translation>Das Archiv enthält kein %1 und ist daher keine MedMNIST-Datei.</translation>
    </message>
    <message>
        <source>%1 in the archive is damaged. Download the file again.</source>
        <translation>%1 im Archiv ist beschädigt. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>The images must be 8-bit, grey or RGB, and at most %1 pixels wide. 3D volumes are not supported.</source>
        <translation>Die Bilder müssen 8 Bit haben, grau oder RGB und höchstens %1 Pixel breit sein. 3D-Volumen werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>There must be one label for each image. Multi-label sets are not supported.</source>
        <translation>Jedes Bild muss genau ein Label haben. Multi-Label-Datensätze werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>The file is not a whole .npz archive. Download it again.</source>
        <translation>Die Datei ist kein vollständiges .npz-Archiv. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>The file must have one column of image bytes, or one named image.</source>
        <translation>Die Datei muss genau eine Spalte mit Bild-Bytes oder eine namens image haben.</translation>
    </message>
    <message>
        <source>The file&apos;s columns or classes differ from those of %1.</source>
        <translation>Die Spalten oder Klassen der Datei weichen von denen in %1 ab.</translation>
    </message>
    <message>
        <source>These files are not named train, val or test, and are not used: %1.</source>
        <translation>Diese Dateien heißen nicht train, val oder test und bleiben ungenutzt: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not generate regression data. Use %2, or give a table as dataset.data_path.</source>
        <translation>„%1“ erzeugt keine Regressionsdaten. Verwenden Sie %2 oder geben Sie als dataset.data_path eine Tabelle an.</translation>
    </message>
    <message>
        <source>Normal features, and a linear target with normal noise.</source>
        <translation>Normalverteilte Merkmale und ein lineares Ziel mit normalverteiltem Rauschen.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>The number of features in each generated row.</source>
        <translation>Die Zahl der Merkmale je erzeugter Zeile.</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>Daten-Seed</translation>
    </message>
    <message>
        <source>Draws the generated rows and their true coefficients. By default, the experiment&apos;s seed.</source>
        <translation>Zieht die erzeugten Zeilen und ihre wahren Koeffizienten. Standard: der Seed des Experiments.</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>Zielspalte</translation>
    </message>
    <message>
        <source>The column to predict. It needs bounds too.</source>
        <translation>Die vorherzusagende Spalte. Auch sie braucht Schranken.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Schranken</translation>
    </message>
    <message>
        <source>The range of the target and of each numeric feature, such as {age: [0, 120]}. They count as public, so do not read them off the table.</source>
        <translation>Der Bereich des Ziels und jedes numerischen Merkmals, etwa {age: [0, 120]}. Sie gelten als öffentlich; lesen Sie sie daher nicht aus der Tabelle ab.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>The values of each text feature, such as {colour: [red, white]}. They count as public. Any other value is none of them.</source>
        <translation>Die Werte jedes Textmerkmals, etwa {colour: [red, white]}. Sie gelten als öffentlich. Jeder andere Wert zählt zu keiner Kategorie.</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Spaltennamen</translation>
    </message>
    <message>
        <source>A name for every column, in order, for a table with no header.</source>
        <translation>Ein Name für jede Spalte, der Reihe nach, für eine Tabelle ohne Kopfzeile.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Needed only if the table leaves open whether 1,234 or 1.234 is over a thousand.</source>
        <translation>Nur nötig, wenn die Tabelle offenlässt, ob 1,234 oder 1.234 über tausend liegt.</translation>
    </message>
    <message>
        <source>With %1 features the limit is %2 rows, and there are %3. Use fewer of either.</source>
        <translation>Bei %1 Merkmalen sind %2 Zeilen erlaubt, es gibt aber %3. Verringern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Rows with a target: %1. That leaves none to train on, once some are held out. Add rows, or hold out less.</source>
        <translation>Zeilen mit Zielwert: %1. Nach dem Holdout bleibt keine zum Trainieren. Fügen Sie Zeilen hinzu oder verkleinern Sie den Holdout.</translation>
    </message>
    <message>
        <source>The header of these weights is larger than the limit of %1 MB.</source>
        <translation>Der Header dieser Gewichte überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>%1 is unreadable, cut short or not a safetensors file.</source>
        <translation>%1 ist unlesbar, unvollständig oder keine safetensors-Datei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the bounds %2. Give two numbers, the lower one first, such as [0, 10].</source>
        <translation>„%1“ hat die Schranken %2. Geben Sie zwei Zahlen an, die kleinere zuerst, etwa [0, 10].</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; a list of categories, such as [red, white].</source>
        <translation>Geben Sie für „%1“ eine Liste von Kategorien an, etwa [red, white].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the category &apos;%2&apos; twice. Remove one.</source>
        <translation>„%1“ hat die Kategorie „%2“ doppelt. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>Give a list for each column&apos;s name, such as {%1}.</source>
        <translation>Geben Sie je Spaltenname eine Liste an, etwa {%1}.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice. A column has either bounds or categories.</source>
        <translation>„%1“ ist doppelt angegeben. Eine Spalte hat entweder Schranken oder Kategorien.</translation>
    </message>
    <message>
        <source>The target must be a number with bounds. Add them, such as %1: [0, 10].</source>
        <translation>Das Ziel muss eine Zahl mit Schranken sein. Ergänzen Sie diese, etwa %1: [0, 10].</translation>
    </message>
    <message>
        <source>Name the column to predict.</source>
        <translation>Nennen Sie die vorherzusagende Spalte.</translation>
    </message>
    <message>
        <source>Give the bounds of the target and of each numeric feature, such as {age: [0, 120]}. Take them from what you know: bounds read off the table would leak it.</source>
        <translation>Geben Sie die Schranken des Ziels und jedes numerischen Merkmals an, etwa {age: [0, 120]}. Nehmen Sie sie aus Ihrem Vorwissen: Aus der Tabelle abgelesene Schranken würden etwas über sie verraten.</translation>
    </message>
    <message>
        <source>There is nothing to predict from. Give the bounds or the categories of each feature.</source>
        <translation>Es gibt keine Merkmale für die Vorhersage. Geben Sie die Schranken oder Kategorien jedes Merkmals an.</translation>
    </message>
    <message>
        <source>With the intercept and each category there are %1 features, and the limit is %2. Leave some out.</source>
        <translation>Mit dem Achsenabschnitt und allen Kategorien sind es %1 Merkmale, erlaubt sind %2. Lassen Sie einige weg.</translation>
    </message>
    <message>
        <source>Give one character, such as &apos;;&apos;, or the word tab or spaces.</source>
        <translation>Geben Sie ein Zeichen an, etwa „;“, oder das Wort tab oder spaces.</translation>
    </message>
    <message>
        <source>%1 must have one column &apos;%2&apos;. Its columns are: %3.</source>
        <translation>%1 muss genau eine Spalte „%2“ haben. Die Spalten sind: %3.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>%1 does not hold weights for %2: it has no %3 of the shape %4.</source>
        <translation>%1 enthält keine Gewichte für %2: Es fehlt %3 mit der Form %4.</translation>
    </message>
    <message>
        <source>ResNet18, 11 million weights.</source>
        <translation>ResNet18, 11 Millionen Gewichte.</translation>
    </message>
    <message>
        <source>Four convolutions with GroupNorm, 62 thousand weights.</source>
        <translation>Vier Faltungen mit GroupNorm, 62 000 Gewichte.</translation>
    </message>
    <message>
        <source>Fixed wavelet features of the grey image, and a linear head.</source>
        <translation>Feste Wavelet-Merkmale des Graubilds und ein linearer Kopf.</translation>
    </message>
    <message>
        <source>ViT-Tiny, 5.5 million weights.</source>
        <translation>ViT-Tiny, 5.5 Millionen Gewichte.</translation>
    </message>
    <message>
        <source>ViT-Small, 22 million weights.</source>
        <translation>ViT-Small, 22 Millionen Gewichte.</translation>
    </message>
    <message>
        <source>ViT-Base, 86 million weights.</source>
        <translation>ViT-Base, 86 Millionen Gewichte.</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>The network to train, or the regression to fit. For regression, the default is vanilla_ssp under DP, and otherwise ols.</source>
        <translation>Das zu trainierende Netz oder die anzupassende Regression. Für Regression ist der Standard mit DP vanilla_ssp, sonst ols.</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Vortrainiert</translation>
    </message>
    <message>
        <source>Start from ImageNet weights, downloaded once from the Hugging Face Hub.</source>
        <translation>Mit ImageNet-Gewichten beginnen, die einmalig vom Hugging Face Hub geladen werden.</translation>
    </message>
    <message>
        <source>Hub model</source>
        <translation>Hub-Modell</translation>
    </message>
    <message>
        <source>The Hub repository whose model.safetensors to start from. Each architecture has a default.</source>
        <translation>Das Hub-Repository, mit dessen model.safetensors begonnen wird. Jede Architektur hat einen Standard.</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>Gewichtsdatei</translation>
    </message>
    <message>
        <source>A local safetensors file to start from, instead of a download.</source>
        <translation>Eine lokale safetensors-Datei als Ausgangspunkt, statt eines Downloads.</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>Trainierbar</translation>
    </message>
    <message>
        <source>What trains: all, head, bias, or a number N for the last N blocks. The head always trains.</source>
        <translation>Was trainiert wird: all, head, bias oder eine Zahl N für die letzten N Blöcke. Der Kopf wird immer trainiert.</translation>
    </message>
    <message>
        <source>Recompute blocks</source>
        <translation>Neu berechnen</translation>
    </message>
    <message>
        <source>Save memory by computing each block again in the backward pass. The result is the same. It saves nothing under DP.</source>
        <translation>Speicher sparen, indem jeder Block im Rückwärtsdurchlauf neu berechnet wird. Das Ergebnis bleibt gleich. Mit DP spart das nichts.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>A check: if given, the data must have this many classes.</source>
        <translation>Eine Kontrolle: Falls angegeben, müssen die Daten so viele Klassen haben.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The share of features dropped before the classifier.</source>
        <translation>Der Anteil der Merkmale, die vor dem Klassifikator verworfen werden.</translation>
    </message>
    <message>
        <source>%1 has no pretrained weights. Set this to false.</source>
        <translation>%1 hat keine vortrainierten Gewichte. Setzen Sie dies auf false.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed. Use all, head, bias, or a number of blocks from 1 to %2.</source>
        <translation>„%1“ ist nicht erlaubt. Verwenden Sie all, head, bias oder eine Blockzahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>This would freeze random weights. Set model.pretrained or model.weights, or train all.</source>
        <translation>Das würde zufällige Gewichte einfrieren. Setzen Sie model.pretrained oder model.weights, oder trainieren Sie mit all.</translation>
    </message>
    <message>
        <source>A ViT needs a multiple of 16, such as 224.</source>
        <translation>Ein ViT braucht ein Vielfaches von 16, etwa 224.</translation>
    </message>
    <message>
        <source>The data has %1 classes, not %2. Correct or remove this key.</source>
        <translation>Die Daten haben %1 Klassen, nicht %2. Korrigieren oder entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>The starting weights have a head on centred features, which needs the rest frozen. Set this to head.</source>
        <translation>Die Startgewichte haben einen Kopf auf zentrierten Merkmalen, wofür der Rest eingefroren sein muss. Setzen Sie dies auf head.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a known country. Use its English name or its three-letter code, such as DEU, GBR or USA, or give monitoring.grid_intensity.</source>
        <translation>„%1“ ist kein bekanntes Land. Verwenden Sie den englischen Namen oder den dreistelligen Code, etwa DEU, GBR oder USA, oder geben Sie monitoring.grid_intensity an.</translation>
    </message>
    <message>
        <source>Track energy</source>
        <translation>Energie erfassen</translation>
    </message>
    <message>
        <source>Read RAPL and NVML counters where they exist, and estimate otherwise.</source>
        <translation>RAPL- und NVML-Zähler lesen, wo vorhanden, und sonst schätzen.</translation>
    </message>
    <message>
        <source>Energy files</source>
        <translation>Energiedateien</translation>
    </message>
    <message>
        <source>With codecarbon, the same figures also go to an emissions.csv in CodeCarbon&apos;s columns.</source>
        <translation>Mit codecarbon stehen dieselben Werte auch in einer emissions.csv mit den Spalten von CodeCarbon.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Whose electricity to assume for CO₂: a country&apos;s English name, its three-letter code, or world.</source>
        <translation>Wessen Strommix für CO₂ gilt: der englische Name eines Landes, sein dreistelliger Code oder world.</translation>
    </message>
    <message>
        <source>Grid (g CO₂/kWh)</source>
        <translation>Strom (g CO₂/kWh)</translation>
    </message>
    <message>
        <source>Your own figure for the electricity, instead of a country&apos;s.</source>
        <translation>Ihr eigener Wert für den Strom, statt dem eines Landes.</translation>
    </message>
    <message>
        <source>Watts per core</source>
        <translation>Watt je Kern</translation>
    </message>
    <message>
        <source>The power of one busy CPU thread, for the estimate that is made where RAPL cannot be read.</source>
        <translation>Die Leistung eines ausgelasteten CPU-Threads, für die Schätzung, wo RAPL nicht lesbar ist.</translation>
    </message>
    <message>
        <source>%1 must be above 0, not %2.</source>
        <translation>%1 muss über 0 liegen, ist aber %2.</translation>
    </message>
    <message>
        <source>δ must be below 1, not %1.</source>
        <translation>δ muss unter 1 liegen, ist aber %1.</translation>
    </message>
    <message>
        <source>a Rényi divergence of %1</source>
        <translation>eine Rényi-Divergenz von %1</translation>
    </message>
    <message>
        <source>No noise multiplier up to %1 fits %2 noisy releases into %3. Raise the budget.</source>
        <translation>Mit keinem Rauschfaktor bis %1 passen %2 verrauschte Freigaben in %3. Erhöhen Sie das Budget.</translation>
    </message>
    <message>
        <source>No amount of noise fits %1.</source>
        <translation>Kein noch so starkes Rauschen erfüllt %1.</translation>
    </message>
    <message>
        <source>Gaussian noise cannot meet a pure budget, which is what epsilon alone asks for. Add a delta, such as 1e-5.</source>
        <translation>Gauß-Rauschen kann kein reines Budget einhalten, wie es epsilon allein verlangt. Ergänzen Sie ein delta, etwa 1e-5.</translation>
    </message>
    <message>
        <source>Sharing out the noise needs at least two clients.</source>
        <translation>Zum Verteilen des Rauschens braucht es mindestens zwei Clients.</translation>
    </message>
    <message>
        <source>The sum over %1 clients of up to %2 units each could overflow 64 bits. Use fewer clients, or a smaller model.</source>
        <translation>Die Summe über %1 Clients mit je bis zu %2 Einheiten könnte 64 Bit überschreiten. Verwenden Sie weniger Clients oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Noise with a multiplier of %1 from %2 clients could overflow a 64-bit sum. Use less noise, or a larger budget.</source>
        <translation>Rauschen mit dem Faktor %1 von %2 Clients könnte eine 64-Bit-Summe überlaufen lassen. Verwenden Sie weniger Rauschen oder ein größeres Budget.</translation>
    </message>
    <message>
        <source>The privacy budget is spent.</source>
        <translation>Das Privacy-Budget ist verbraucht.</translation>
    </message>
    <message>
        <source>ε ≤ %1, δ = %2</source>
        <translation>ε ≤ %1, δ = %2</translation>
    </message>
    <message>
        <source>This is a simulation with no formal guarantee: secure_rng is false, so anyone who knows the seed can remove the noise. Secret noise of the same size would give ε ≤ %1 at δ = %2.</source>
        <translation>Dies ist eine Simulation ohne formale Garantie: secure_rng ist false, daher kann jeder, der den Seed kennt, das Rauschen entfernen. Geheimes Rauschen gleicher Stärke ergäbe ε ≤ %1 bei δ = %2.</translation>
    </message>
    <message>
        <source>This run has no formal guarantee. %1</source>
        <translation>Dieser Lauf hat keine formale Garantie. %1</translation>
    </message>
    <message>
        <source>ρ ≤ %1 (zCDP) and %2</source>
        <translation>ρ ≤ %1 (zCDP) und %2</translation>
    </message>
    <message>
        <source>replacing one client&apos;s updates with zero</source>
        <translation>das Ersetzen der Updates eines Clients durch null</translation>
    </message>
    <message>
        <source>adding or removing one training group</source>
        <translation>das Hinzufügen oder Entfernen einer Trainingsgruppe</translation>
    </message>
    <message>
        <source>adding or removing one training record</source>
        <translation>das Hinzufügen oder Entfernen eines Trainingseintrags</translation>
    </message>
    <message>
        <source>Differentially private for %1: %2, by the %3 accountant. Trusted: %4 Not covered: %5</source>
        <translation>Differential Privacy für %1: %2, laut Accountant %3. Als vertrauenswürdig gelten: %4 Nicht abgedeckt: %5</translation>
    </message>
    <message>
        <source>The settings were chosen on this data by %1. That was not accounted, so no ε covers what the choice reveals.</source>
        <translation>Die Einstellungen wurden von %1 auf diesen Daten gewählt. Das wurde nicht verbucht, daher deckt kein ε ab, was die Auswahl verrät.</translation>
    </message>
    <message>
        <source>The settings were chosen by %1, which cost %2 for each %3.</source>
        <translation>Die Einstellungen wurden von %1 gewählt, was %2 je %3 kostete.</translation>
    </message>
    <message>
        <source>%1 With this run, the total is %2, trusting whom both runs do.</source>
        <translation>%1 Mit diesem Lauf beträgt die Summe %2, sofern allen vertraut wird, denen einer der beiden Läufe vertraut.</translation>
    </message>
    <message>
        <source>%1 There is no total, which needs a guarantee for the same unit and split.</source>
        <translation>%1 Es gibt keine Summe; dazu bräuchte es eine Garantie für dieselbe Einheit und Aufteilung.</translation>
    </message>
    <message>
        <source>simulation, no guarantee</source>
        <translation>Simulation, keine Garantie</translation>
    </message>
    <message>
        <source>no formal guarantee</source>
        <translation>keine formale Garantie</translation>
    </message>
    <message>
        <source>client-level %1</source>
        <translation>%1 je Client</translation>
    </message>
    <message>
        <source>group-level %1</source>
        <translation>%1 je Gruppe</translation>
    </message>
    <message>
        <source>%1 (ε ≤ %2 with its tuning)</source>
        <translation>%1 (ε ≤ %2 samt Tuning)</translation>
    </message>
    <message>
        <source>%1 (its tuning is not covered)</source>
        <translation>%1 (das Tuning ist nicht abgedeckt)</translation>
    </message>
    <message>
        <source>ols adds no noise, so it cannot meet a budget. Turn differential_privacy.enabled off, or choose vanilla_ssp or ada_ssp.</source>
        <translation>ols fügt kein Rauschen hinzu und kann daher kein Budget einhalten. Schalten Sie differential_privacy.enabled aus oder wählen Sie vanilla_ssp oder ada_ssp.</translation>
    </message>
    <message>
        <source>The coefficients are exact, and can reveal the rows that they were fitted to.</source>
        <translation>Die Koeffizienten sind exakt und können die Zeilen verraten, an die sie angepasst wurden.</translation>
    </message>
    <message>
        <source>The rows have no finite least-squares fit.</source>
        <translation>Die Zeilen haben keine endliche Kleinste-Quadrate-Lösung.</translation>
    </message>
    <message>
        <source>Least squares from a noisy XᵀX and Xᵀy.</source>
        <translation>Kleinste Quadrate aus verrauschtem XᵀX und Xᵀy.</translation>
    </message>
    <message>
        <source>The same with a privately chosen ridge, for few rows.</source>
        <translation>Ebenso, mit privat gewähltem Ridge-Term, für wenige Zeilen.</translation>
    </message>
    <message>
        <source>Ordinary least squares, with no privacy.</source>
        <translation>Gewöhnliche kleinste Quadrate, ohne Privatheit.</translation>
    </message>
    <message>
        <source>Feature clip</source>
        <translation>Merkmals-Clipping</translation>
    </message>
    <message>
        <source>Rows are shrunk to this many times the public bound on their norm. Less means less noise but more bias.</source>
        <translation>Zeilen werden auf dieses Vielfache der öffentlichen Schranke ihrer Norm verkleinert. Weniger bedeutet weniger Rauschen, aber mehr Verzerrung.</translation>
    </message>
    <message>
        <source>Target clip</source>
        <translation>Ziel-Clipping</translation>
    </message>
    <message>
        <source>Targets are clamped to this many times their public bound. Less means less noise but more bias.</source>
        <translation>Zielwerte werden auf dieses Vielfache ihrer öffentlichen Schranke gekappt. Weniger bedeutet weniger Rauschen, aber mehr Verzerrung.</translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation>Fehlerrisiko</translation>
    </message>
    <message>
        <source>The chance that the ridge is too small for the noise. It affects accuracy, and not privacy.</source>
        <translation>Die Wahrscheinlichkeit, dass der Ridge-Term für das Rauschen zu klein ist. Sie betrifft die Genauigkeit, nicht die Privatheit.</translation>
    </message>
    <message>
        <source>whoever runs the fit or can read the run&apos;s private folder.</source>
        <translation>wer die Anpassung ausführt oder den privaten Ordner des Laufs lesen kann.</translation>
    </message>
    <message>
        <source>the held-out rows, whose errors are exact; the split, after which the guarantee starts; the sizes of the sets, the columns, and their bounds and categories, which count as public; a person with several rows; bounds or settings chosen by looking at this data; other runs on it; and timing and floating-point effects.</source>
        <translation>die Holdout-Zeilen, deren Fehler exakt sind; die Aufteilung, nach der die Garantie erst beginnt; die Größen der Mengen, die Spalten sowie deren Schranken und Kategorien, die als öffentlich gelten; eine Person mit mehreren Zeilen; Schranken oder Einstellungen, die mit Blick auf diese Daten gewählt wurden; andere Läufe darauf; sowie Laufzeit- und Gleitkommaeffekte.</translation>
    </message>
    <message>
        <source>δ = %1 is not well below 1 / %2, one over the number of rows, so the guarantee is weak.</source>
        <translation>δ = %1 liegt nicht deutlich unter 1 / %2, dem Kehrwert der Zeilenzahl, daher ist die Garantie schwach.</translation>
    </message>
    <message>
        <source>This regressor is private, so it needs a budget. Turn on differential_privacy.enabled and give epsilon or rho, or choose ols.</source>
        <translation>Dieser Regressor ist privat und braucht daher ein Budget. Schalten Sie differential_privacy.enabled ein und geben Sie epsilon oder rho an, oder wählen Sie ols.</translation>
    </message>
    <message>
        <source>The noisy equations have no single, finite solution.</source>
        <translation>Die verrauschten Gleichungen haben keine eindeutige, endliche Lösung.</translation>
    </message>
    <message>
        <source>No temporary folder can be created: %1</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>%1 holds no completed run. Give the folder of a study or a run, or one above it.</source>
        <translation>%1 enthält keinen abgeschlossenen Lauf. Geben Sie den Ordner einer Studie, eines Laufs oder einen übergeordneten an.</translation>
    </message>
    <message>
        <source>%1 is not a file that `report` wrote, or has been changed since. Move it, or choose another folder.</source>
        <translation>%1 wurde nicht von `report` geschrieben oder seither geändert. Verschieben Sie die Datei oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>We trained %1 on %2 (configurations: %3; runs: %4).</source>
        <translation>Wir haben %1 auf %2 trainiert (Konfigurationen: %3; Läufe: %4).</translation>
    </message>
    <message>
        <source>The seeds were %1.</source>
        <translation>Die Seeds waren %1.</translation>
    </message>
    <message>
        <source>Each ran on the data of instance seeds %1.</source>
        <translation>Jeder lief auf den Daten der Instanz-Seeds %1.</translation>
    </message>
    <message>
        <source>Runs that collapsed, timed out or released nothing: %1. They count in the mean of every figure that they have.</source>
        <translation>Läufe, die kollabierten, das Zeitlimit erreichten oder nichts freigaben: %1. Sie zählen im Mittel jedes Werts mit, den sie haben.</translation>
    </message>
    <message>
        <source>We report means over the seeds with 95% Student-t intervals.</source>
        <translation>Wir berichten Mittelwerte über die Seeds mit 95-%-Student-t-Intervallen.</translation>
    </message>
    <message>
        <source>Configurations are compared by two-sided t-tests paired by seed, with a Bonferroni correction over %1 tests, and by Cohen&apos;s d.</source>
        <translation>Konfigurationen werden mit zweiseitigen, nach Seed gepaarten t-Tests, mit Bonferroni-Korrektur über %1 Tests, und mit Cohens d verglichen.</translation>
    </message>
    <message>
        <source>A hybrid&apos;s interaction effect is its result less the plain result and each part&apos;s own change, seed by seed.</source>
        <translation>Der Interaktionseffekt eines Hybrids ist sein Ergebnis abzüglich des einfachen Ergebnisses und der Änderung jedes Teils, Seed für Seed.</translation>
    </message>
    <message>
        <source>Nor are %1 more.</source>
        <translation>Ebenso wenig %1 weitere.</translation>
    </message>
    <message>
        <source>Audited runs also trained on canaries that coin flips included, which bound ε from below at 95% confidence (Steinke, Nasr and Jagielski 2023).</source>
        <translation>Auditierte Läufe trainierten auch mit per Münzwurf aufgenommenen Canaries, die ε mit 95 % Konfidenz nach unten beschränken (Steinke, Nasr und Jagielski 2023).</translation>
    </message>
    <message>
        <source>Membership was inferred from losses, plain and calibrated by class, on training and held-out records matched by class.</source>
        <translation>Die Mitgliedschaft wurde aus Verlusten erschlossen, roh und nach Klasse kalibriert, auf nach Klasse abgeglichenen Trainings- und Holdout-Einträgen.</translation>
    </message>
    <message>
        <source>Costs leave out loading the data and caching features.</source>
        <translation>Die Kosten enthalten weder das Laden der Daten noch das Cachen der Merkmale.</translation>
    </message>
    <message>
        <source>Energy was measured by hardware counters.</source>
        <translation>Die Energie wurde mit Hardwarezählern gemessen.</translation>
    </message>
    <message>
        <source>Energy is an estimate, in whole or in part.</source>
        <translation>Die Energie ist ganz oder teilweise geschätzt.</translation>
    </message>
    <message>
        <source>Energy was measured for some runs and estimated for others.</source>
        <translation>Die Energie wurde bei einigen Läufen gemessen und bei anderen geschätzt.</translation>
    </message>
    <message>
        <source>Runs used PrivacyBench %1 with LibTorch %2, on %3.</source>
        <translation>Die Läufe nutzten PrivacyBench %1 mit LibTorch %2, auf %3.</translation>
    </message>
    <message>
        <source>Privacy of each run of %1: %2</source>
        <translation>Privatheit jedes Laufs von %1: %2</translation>
    </message>
    <message>
        <source>These runs are no study, and have no combined guarantee.</source>
        <translation>Diese Läufe sind keine Studie und haben keine Gesamtgarantie.</translation>
    </message>
    <message>
        <source>This report also holds values that no ε covers. Each is marked. Releasing them voids those guarantees.</source>
        <translation>Dieser Bericht enthält auch Werte, die kein ε abdeckt. Jeder ist markiert. Ihre Freigabe hebt diese Garantien auf.</translation>
    </message>
    <message>
        <source>A bundle holds no data or weights, and there is no %1. Say where &apos;%2&apos; is, with --set inputs.%2=PATH</source>
        <translation>Ein Paket enthält weder Daten noch Gewichte, und %1 gibt es nicht. Geben Sie mit --set inputs.%2=PATH an, wo „%2“ liegt</translation>
    </message>
    <message>
        <source>The bundle expects &apos;%1&apos;, which the study would not run. Remove the --set that changes its variants or axes.</source>
        <translation>Das Paket erwartet „%1“, was die Studie nicht ausführen würde. Entfernen Sie das --set, das ihre Varianten oder Achsen ändert.</translation>
    </message>
    <message>
        <source>%1 is not a bundle: it has no expected.json. `privacybench report` writes one.</source>
        <translation>%1 ist kein Paket: Es fehlt expected.json. `privacybench report` schreibt eines.</translation>
    </message>
    <message>
        <source>%1 expects no figures, so there is nothing to verify.</source>
        <translation>%1 erwartet keine Werte, daher gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>This bundle needs no inputs.</source>
        <translation>Dieses Paket braucht keine Eingaben.</translation>
    </message>
    <message>
        <source>The bundle&apos;s inputs are %1.</source>
        <translation>Die Eingaben des Pakets sind %1.</translation>
    </message>
    <message>
        <source>%1, 95% half width</source>
        <translation>%1, halbe 95-%-Breite</translation>
    </message>
    <message>
        <source>Not covered by ε</source>
        <translation>Nicht von ε abgedeckt</translation>
    </message>
    <message>
        <source>  and %1 more.</source>
        <translation>  und %1 weitere.</translation>
    </message>
    <message>
        <source>† Not covered by ε.</source>
        <translation>† Nicht von ε abgedeckt.</translation>
    </message>
    <message>
        <source>The ledger %1 is missing or damaged, so the budget that is left is unknown. Start a new run.</source>
        <translation>Das Budgetbuch %1 fehlt oder ist beschädigt, daher ist das Restbudget unbekannt. Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>%1 is damaged, and a tuner may not draw its trials again. Start a new run.</source>
        <translation>%1 ist beschädigt, und ein Tuner darf seine Versuche nicht neu auslosen. Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>The starting weights have changed since this run began. Restore them, or start a new run.</source>
        <translation>Die Startgewichte haben sich seit Beginn dieses Laufs geändert. Stellen Sie sie wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>The data has changed since this run began. Restore it, or start a new run.</source>
        <translation>Die Daten haben sich seit Beginn dieses Laufs geändert. Stellen Sie sie wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>These runs released no model.</source>
        <translation>Diese Läufe haben kein Modell freigegeben.</translation>
    </message>
    <message>
        <source>Validation data of %1.</source>
        <translation>Validierungsdaten von %1.</translation>
    </message>
    <message>
        <source>Withheld, because ε does not cover them: %1.</source>
        <translation>Zurückgehalten, da nicht von ε abgedeckt: %1.</translation>
    </message>
    <message>
        <source>Utility against cost</source>
        <translation>Nutzen gegen Kosten</translation>
    </message>
    <message>
        <source>Utility against ε</source>
        <translation>Nutzen gegen ε</translation>
    </message>
    <message>
        <source>Proven ceiling and measured floor of ε</source>
        <translation>Bewiesene Ober- und gemessene Untergrenze von ε</translation>
    </message>
    <message>
        <source>Confusion: %1</source>
        <translation>Konfusion: %1</translation>
    </message>
    <message>
        <source>ROC: %1</source>
        <translation>ROC: %1</translation>
    </message>
    <message>
        <source>Utility against measured leakage</source>
        <translation>Nutzen gegen gemessenes Leck</translation>
    </message>
    <message>
        <source>Membership by loss threshold</source>
        <translation>Membership nach Verlustschwelle</translation>
    </message>
    <message>
        <source>Membership, calibrated by class</source>
        <translation>Membership, nach Klasse kalibriert</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as #0072b2.</source>
        <translation>„%1“ ist keine Farbe wie #0072b2.</translation>
    </message>
    <message>
        <source>A legend is above, below or hidden, not &apos;%1&apos;.</source>
        <translation>Eine Legende ist above, below oder hidden, nicht „%1“.</translation>
    </message>
    <message>
        <source>Correct it, or delete it to have unedited figures.</source>
        <translation>Korrigieren Sie die Datei, oder löschen Sie sie für unbearbeitete Abbildungen.</translation>
    </message>
    <message>
        <source>This is not a file of figure edits. %1</source>
        <translation>Das ist keine Datei mit Änderungen an Abbildungen. %1</translation>
    </message>
    <message>
        <source>Another process is running %1. Wait for it or stop it. If it died on another machine, try again in a minute.</source>
        <translation>Ein anderer Prozess führt %1 aus. Warten Sie auf ihn oder stoppen Sie ihn. Ist er auf einem anderen Rechner abgestürzt, versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>Another process has taken over %1.
</source>
        <translation>Ein anderer Prozess hat %1 übernommen.
</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it from a copy, or start a new run.</source>
        <translation>%1 ist beschädigt. Stellen Sie es aus einer Kopie wieder her oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>%1 was written by a later PrivacyBench. Upgrade to open it.</source>
        <translation>%1 stammt von einem neueren PrivacyBench. Aktualisieren Sie zum Öffnen das Programm.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created or written. Choose another with --out or experiment.output_dir.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen oder beschreiben. Wählen Sie mit --out oder experiment.output_dir einen anderen.</translation>
    </message>
    <message>
        <source>No folder can be created in %1.</source>
        <translation>In %1 lässt sich kein Ordner anlegen.</translation>
    </message>
    <message>
        <source>%1 is not a run folder: it has no run.json. Give the folder that `run` printed.</source>
        <translation>%1 ist kein Laufordner: Es fehlt run.json. Geben Sie den Ordner an, den `run` ausgegeben hat.</translation>
    </message>
    <message>
        <source>%1 already holds a run, or files that a run would overwrite. Choose another folder, or use `resume`.</source>
        <translation>%1 enthält schon einen Lauf oder Dateien, die ein Lauf überschreiben würde. Wählen Sie einen anderen Ordner oder verwenden Sie `resume`.</translation>
    </message>
    <message>
        <source>%1 has changed since the run was planned. Undo the change, or use `run` to start a new run from it.</source>
        <translation>%1 hat sich seit der Planung des Laufs geändert. Machen Sie die Änderung rückgängig oder starten Sie daraus mit `run` einen neuen Lauf.</translation>
    </message>
    <message>
        <source>%1 is not a study: it has no study.json.</source>
        <translation>%1 ist keine Studie: Es fehlt study.json.</translation>
    </message>
    <message>
        <source>%1 has changed since the study was planned. Undo the change, or use `run` on it.</source>
        <translation>%1 hat sich seit der Planung der Studie geändert. Machen Sie die Änderung rückgängig oder wenden Sie `run` darauf an.</translation>
    </message>
    <message>
        <source>The data has changed since this study began, so other records would be held out. Restore it, or start a new study.</source>
        <translation>Die Daten haben sich seit Beginn dieser Studie geändert, daher kämen andere Einträge in den Holdout. Stellen Sie sie wieder her oder starten Sie eine neue Studie.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1; %2 of %3 runs have completed</source>
        <translation>%1; %2 von %3 Läufen sind abgeschlossen</translation>
    </message>
    <message>
        <source>%1, and %2 failed</source>
        <translation>%1, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>The model can reveal its training records.</source>
        <translation>Das Modell kann seine Trainingseinträge verraten.</translation>
    </message>
    <message>
        <source>Training without noise cannot meet a budget (%1).</source>
        <translation>Training ohne Rauschen kann kein Budget einhalten (%1).</translation>
    </message>
    <message>
        <source>Clip bound</source>
        <translation>Clipping-Schranke</translation>
    </message>
    <message>
        <source>Each record&apos;s or group&apos;s gradient, or each client&apos;s update, is shrunk to at most this L2 norm.</source>
        <translation>Der Gradient jedes Eintrags oder jeder Gruppe bzw. das Update jedes Clients wird auf höchstens diese L2-Norm verkleinert.</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Clipping</translation>
    </message>
    <message>
        <source>With flat, or per_sample, the whole gradient is clipped as one vector. With per_layer, each layer has an equal share of the bound. With automatic, every gradient is scaled to about the bound.</source>
        <translation>Mit flat oder per_sample wird der ganze Gradient als ein Vektor gekappt. Mit per_layer hat jede Schicht den gleichen Anteil an der Schranke. Mit automatic wird jeder Gradient etwa auf die Schranke skaliert.</translation>
    </message>
    <message>
        <source>Augmentations</source>
        <translation>Augmentierungen</translation>
    </message>
    <message>
        <source>Average this many random augmentations of each image before clipping. It costs time, but no privacy.</source>
        <translation>Vor dem Clipping über so viele zufällige Augmentierungen jedes Bildes mitteln. Das kostet Zeit, aber keine Privatheit.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>With auto, CUDA is used if it is present.</source>
        <translation>Mit auto wird CUDA genutzt, falls vorhanden.</translation>
    </message>
    <message>
        <source>With auto, bf16 is used where the hardware has it, and fp16 on older GPUs such as the T4. Weights, clip norms and noise are always fp32.</source>
        <translation>Mit auto wird bf16 verwendet, wo die Hardware es unterstützt, und fp16 auf älteren GPUs wie der T4. Gewichte, Clipping-Normen und Rauschen sind immer fp32.</translation>
    </message>
    <message>
        <source>This device (%1) cannot train in %2. Use auto.</source>
        <translation>Dieses Gerät (%1) kann nicht in %2 trainieren. Verwenden Sie auto.</translation>
    </message>
    <message>
        <source>There is no CUDA device, or this is the CPU build. Use auto or cpu, or build with ./run --cuda.</source>
        <translation>Es gibt kein CUDA-Gerät, oder dies ist der CPU-Build. Verwenden Sie auto oder cpu, oder bauen Sie mit ./run --cuda.</translation>
    </message>
    <message>
        <source>Differential privacy</source>
        <translation>Differential Privacy</translation>
    </message>
    <message>
        <source>Train with clipping and noise: DP-SGD, a federated strategy, or a private regression.</source>
        <translation>Mit Clipping und Rauschen trainieren: DP-SGD, eine föderierte Strategie oder eine private Regression.</translation>
    </message>
    <message>
        <source>A ceiling for the whole run. Without a delta it is a pure budget, which only regression can meet. With no epsilon, rho or noise_multiplier, it is 1.</source>
        <translation>Eine Obergrenze für den ganzen Lauf. Ohne delta ist es ein reines Budget, das nur eine Regression einhalten kann. Ohne epsilon, rho und noise_multiplier ist es 1.</translation>
    </message>
    <message>
        <source>Keep it well below 1 / n, for n records or groups. Where no epsilon is given, it defaults to 1e-5 and is the δ at which ε is stated.</source>
        <translation>Halten Sie es bei n Einträgen oder Gruppen deutlich unter 1 / n. Ohne epsilon ist der Standard 1e-5, und es ist das δ, bei dem ε angegeben wird.</translation>
    </message>
    <message>
        <source>ρ</source>
        <translation>ρ</translation>
    </message>
    <message>
        <source>A zCDP ceiling, instead of epsilon. Sampling earns nothing under zCDP, so it takes much more noise.</source>
        <translation>Eine zCDP-Obergrenze statt epsilon. Stichproben bringen unter zCDP nichts, daher braucht es viel mehr Rauschen.</translation>
    </message>
    <message>
        <source>Least noise</source>
        <translation>Mindestrauschen</translation>
    </message>
    <message>
        <source>A floor on the noise, in clip bounds. With a budget, the larger noise is used. Without one, the run reports the ε that results.</source>
        <translation>Eine Untergrenze für das Rauschen, in Clipping-Schranken. Mit Budget gilt das stärkere Rauschen. Ohne Budget berichtet der Lauf das resultierende ε.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What the budget protects: one image, or all the images of one group, such as a patient. With group, the lot size and epochs count groups.</source>
        <translation>Was das Budget schützt: ein Bild oder alle Bilder einer Gruppe, etwa eines Patienten. Mit group zählen Losgröße und Epochen Gruppen.</translation>
    </message>
    <message>
        <source>Lot size</source>
        <translation>Losgröße</translation>
    </message>
    <message>
        <source>The expected number of records, or groups, in a step. By default, the batch size; under distributed_dp, all of them.</source>
        <translation>Die erwartete Zahl der Einträge oder Gruppen je Schritt. Standard: die Batchgröße; bei distributed_dp alle.</translation>
    </message>
    <message>
        <source>Centring share</source>
        <translation>Zentrieranteil</translation>
    </message>
    <message>
        <source>Spend about this share of the budget, such as 0.06, on the mean of the frozen features, and train the head on what differs from it. 0 turns it off.</source>
        <translation>Etwa diesen Anteil des Budgets, z. B. 0.06, für den Mittelwert der eingefrorenen Merkmale ausgeben und den Kopf auf den Abweichungen davon trainieren. 0 schaltet das aus.</translation>
    </message>
    <message>
        <source>Secret noise</source>
        <translation>Geheimes Rauschen</translation>
    </message>
    <message>
        <source>Key the noise and sampling from the operating system. If false they come from the seed: reruns are identical, and the run is a simulation with no guarantee.</source>
        <translation>Den Schlüssel für Rauschen und Stichproben vom Betriebssystem beziehen. Bei false stammen sie aus dem Seed: Wiederholungen sind identisch, und der Lauf ist eine Simulation ohne Garantie.</translation>
    </message>
    <message>
        <source>Accountant</source>
        <translation>Accountant</translation>
    </message>
    <message>
        <source>How the steps&apos; privacy costs are added up. Both give upper bounds. pld is tighter, and hands over to rdp wherever that is lower.</source>
        <translation>Wie die Privacy-Kosten der Schritte summiert werden. Beide liefern obere Schranken. pld ist schärfer und übergibt an rdp, wo dieses niedriger liegt.</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mechanismus</translation>
    </message>
    <message>
        <source>The distribution of the noise.</source>
        <translation>Die Verteilung des Rauschens.</translation>
    </message>
    <message>
        <source>A budget is either epsilon or rho. Remove one.</source>
        <translation>Ein Budget ist entweder epsilon oder rho. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>Protecting groups needs dataset.group_column, which says whose each image is. Set it, or use record.</source>
        <translation>Der Schutz von Gruppen braucht dataset.group_column, das angibt, zu wem jedes Bild gehört. Setzen Sie es oder verwenden Sie record.</translation>
    </message>
    <message>
        <source>So small a share would give a centre of pure noise. Use 0, or at least 1e-4.</source>
        <translation>Ein so kleiner Anteil ergäbe ein Zentrum aus reinem Rauschen. Verwenden Sie 0 oder mindestens 1e-4.</translation>
    </message>
    <message>
        <source>Centring needs frozen features. Set model.trainable to head, or this to 0.</source>
        <translation>Das Zentrieren braucht eingefrorene Merkmale. Setzen Sie model.trainable auf head oder dies auf 0.</translation>
    </message>
    <message>
        <source>Give a budget or a noise_multiplier.</source>
        <translation>Geben Sie ein Budget oder einen noise_multiplier an.</translation>
    </message>
    <message>
        <source>noise_multiplier %1 is too little for %2, so the run uses %3.</source>
        <translation>noise_multiplier %1 ist zu klein für %2, daher nutzt der Lauf %3.</translation>
    </message>
    <message>
        <source>noise_multiplier %1 is more than %2 needs (%3), so the run spends less.</source>
        <translation>noise_multiplier %1 ist größer als für %2 nötig (%3), daher verbraucht der Lauf weniger.</translation>
    </message>
    <message>
        <source>records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>the held-out records, whose metrics are exact; the split and any partition, after which the guarantee starts; the class list, the sizes of sets and clients (which can reveal class counts) and any DICOM window, which count as public; %1; settings or starting weights chosen by looking at this data; other runs on it; and timing and floating-point effects.</source>
        <translation>die Holdout-Einträge, deren Metriken exakt sind; die Aufteilung und jede Partition, nach denen die Garantie erst beginnt; die Klassenliste, die Größen der Mengen und Clients (die Klassenhäufigkeiten verraten können) und ein etwaiges DICOM-Fenster, die als öffentlich gelten; %1; Einstellungen oder Startgewichte, die mit Blick auf diese Daten gewählt wurden; andere Läufe darauf; sowie Laufzeit- und Gleitkommaeffekte.</translation>
    </message>
    <message>
        <source>a person with several records</source>
        <translation>eine Person mit mehreren Einträgen</translation>
    </message>
    <message>
        <source>a person whose records are in several groups</source>
        <translation>eine Person, deren Einträge in mehreren Gruppen liegen</translation>
    </message>
    <message>
        <source>which clients take part; a person with records at several clients</source>
        <translation>welche Clients teilnehmen; eine Person mit Einträgen bei mehreren Clients</translation>
    </message>
    <message>
        <source>There are only %1 training %2, so every step uses them all.</source>
        <translation>Es gibt nur %1 %2 zum Training, daher nutzt jeder Schritt alle.</translation>
    </message>
    <message>
        <source>whoever runs the training or can read the run&apos;s private folder.</source>
        <translation>wer das Training ausführt oder den privaten Ordner des Laufs lesen kann.</translation>
    </message>
    <message>
        <source>δ = %1 is not well below 1 / %2, one over the number of %3, so the guarantee is weak.</source>
        <translation>δ = %1 liegt nicht deutlich unter 1 / %2, dem Kehrwert der Zahl der %3, daher ist die Garantie schwach.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Records in one step. Under DP it is the default lot size, and a lot is computed in parts of at most 1.25 times this size.</source>
        <translation>Einträge je Schritt. Mit DP ist dies die Standard-Losgröße, und ein Los wird in Teilen von höchstens dem 1.25-Fachen dieser Größe berechnet.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training records.</source>
        <translation>Durchgänge durch die Trainingseinträge.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The optimiser&apos;s step size, at the start of the schedule.</source>
        <translation>Die Schrittweite des Optimierers zu Beginn des Lernratenplans.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>As in PyTorch. Adam and AdamW use betas of 0.9 and 0.999.</source>
        <translation>Wie in PyTorch. Adam und AdamW nutzen die Betas 0.9 und 0.999.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>SGD&apos;s momentum.</source>
        <translation>Das Momentum von SGD.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>An L2 penalty for Adam and SGD; decoupled decay for AdamW.</source>
        <translation>Ein L2-Strafterm bei Adam und SGD; entkoppelter Zerfall bei AdamW.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>With cosine, the learning rate falls to zero over the whole run, step by step.</source>
        <translation>Mit cosine fällt die Lernrate über den ganzen Lauf schrittweise auf null.</translation>
    </message>
    <message>
        <source>Weight averaging</source>
        <translation>Gewichtsmittelung</translation>
    </message>
    <message>
        <source>Evaluate and release a moving average of the weights, which keeps this share of itself at each step, such as 0.99. It smooths noise away and costs no privacy. 0 turns it off.</source>
        <translation>Einen gleitenden Mittelwert der Gewichte auswerten und freigeben, der je Schritt diesen Anteil von sich behält, etwa 0.99. Das glättet Rauschen und kostet keine Privatheit. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Früher Stopp</translation>
    </message>
    <message>
        <source>Stop after this many evaluations without a better validation accuracy, and keep the best weights. 0 never stops early.</source>
        <translation>Nach so vielen Auswertungen ohne bessere Validierungsgenauigkeit stoppen und die besten Gewichte behalten. 0 stoppt nie vorzeitig.</translation>
    </message>
    <message>
        <source>Log interval</source>
        <translation>Log-Intervall</translation>
    </message>
    <message>
        <source>Steps between points of the training curves.</source>
        <translation>Schritte zwischen den Punkten der Trainingskurven.</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>Validieren alle</translation>
    </message>
    <message>
        <source>Epochs or rounds between evaluations. The last is always evaluated.</source>
        <translation>Epochen oder Runden zwischen Auswertungen. Die letzte wird immer ausgewertet.</translation>
    </message>
    <message>
        <source>The ledger has fewer steps than the checkpoint, so the budget that is left is unknown. Start a new run.</source>
        <translation>Das Budgetbuch hat weniger Schritte als der Checkpoint, daher ist das Restbudget unbekannt. Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Steps or rounds that were charged after the last checkpoint, and so are lost: %1. The run is that much shorter.</source>
        <translation>Nach dem letzten Checkpoint verbuchte und daher verlorene Schritte oder Runden: %1. Der Lauf ist entsprechend kürzer.</translation>
    </message>
    <message>
        <source>The whole budget was spent, but no checkpoint has its steps. Start a new run.</source>
        <translation>Das ganze Budget ist verbraucht, aber kein Checkpoint enthält die Schritte. Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Stop a collapse</source>
        <translation>Stopp bei Kollaps</translation>
    </message>
    <message>
        <source>Once half the epochs or rounds have run, end the run if its last three held-out MCCs were below the threshold.</source>
        <translation>Nach der Hälfte der Epochen oder Runden den Lauf beenden, wenn seine letzten drei Holdout-MCCs unter der Schwelle lagen.</translation>
    </message>
    <message>
        <source>Least MCC</source>
        <translation>Mindest-MCC</translation>
    </message>
    <message>
        <source>A model that guesses, or always names one class, has an MCC of 0.</source>
        <translation>Ein Modell, das rät oder immer dieselbe Klasse nennt, hat einen MCC von 0.</translation>
    </message>
    <message>
        <source>Time limit (hours)</source>
        <translation>Zeitlimit (h)</translation>
    </message>
    <message>
        <source>End training after this long, and give the result so far. Pauses do not count.</source>
        <translation>Das Training nach dieser Zeit beenden und das bisherige Ergebnis liefern. Pausen zählen nicht.</translation>
    </message>
    <message>
        <source>Collapsed: the held-out MCC was below %1 at three successive evaluations.</source>
        <translation>Kollabiert: Der Holdout-MCC lag bei drei Auswertungen in Folge unter %1.</translation>
    </message>
    <message>
        <source>Diverged: the model&apos;s weights or outputs are no longer finite. Lower the learning rate.</source>
        <translation>Divergiert: Die Gewichte oder Ausgaben des Modells sind nicht mehr endlich. Verringern Sie die Lernrate.</translation>
    </message>
    <message>
        <source>Untrained: every round aborted. Lower federated.dropout_rate.</source>
        <translation>Untrainiert: Jede Runde wurde abgebrochen. Verringern Sie federated.dropout_rate.</translation>
    </message>
    <message>
        <source>Stopped at the time limit of %1 hours.</source>
        <translation>Am Zeitlimit von %1 Stunden gestoppt.</translation>
    </message>
    <message>
        <source>Tuning share</source>
        <translation>Tuning-Anteil</translation>
    </message>
    <message>
        <source>Each unit&apos;s chance of going to the trials, which train on half of those and are scored on the other half. The winner is fitted on the rest.</source>
        <translation>Die Wahrscheinlichkeit jeder Einheit, den Versuchen zuzufallen; diese trainieren auf der einen Hälfte davon und werden auf der anderen bewertet. Der Sieger wird auf dem Rest trainiert.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>The law of the number of trials: Poisson, or the truncated negative binomial.</source>
        <translation>Die Verteilung der Versuchszahl: Poisson oder gestutzt negativ-binomial.</translation>
    </message>
    <message>
        <source>Mean trials μ</source>
        <translation>Versuchsmittel μ</translation>
    </message>
    <message>
        <source>The Poisson mean. With the chance exp(−μ) there is no trial, and no release.</source>
        <translation>Der Poisson-Mittelwert. Mit der Wahrscheinlichkeit exp(−μ) gibt es keinen Versuch und keine Freigabe.</translation>
    </message>
    <message>
        <source>Shape η</source>
        <translation>Form η</translation>
    </message>
    <message>
        <source>0 is the logarithmic law, which costs least, and 1 the geometric.</source>
        <translation>0 ist die logarithmische Verteilung, die am wenigsten kostet, und 1 die geometrische.</translation>
    </message>
    <message>
        <source>Stopping γ</source>
        <translation>Stopp γ</translation>
    </message>
    <message>
        <source>The chance of stopping after each trial, or the γ of tnb. The smaller, the more trials.</source>
        <translation>Die Wahrscheinlichkeit, nach einem Versuch zu stoppen, oder das γ von tnb. Je kleiner, desto mehr Versuche.</translation>
    </message>
    <message>
        <source>Quality metric</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>The private score of a trial; lower is better. By default dp_clipped_SSE or dp_accuracy, in its Gaussian form where a trial&apos;s budget is a Rényi or zCDP one.</source>
        <translation>Der private Score eines Versuchs; kleiner ist besser. Standard: dp_clipped_SSE oder dp_accuracy, in der Gauß-Form, wenn ein Versuch ein Rényi- oder zCDP-Budget hat.</translation>
    </message>
    <message>
        <source>Loss bound</source>
        <translation>Verlustschranke</translation>
    </message>
    <message>
        <source>The most that one unit&apos;s loss counts for. By default 100 for a squared error, or 0.5 on a table, and 3 for a cross-entropy.</source>
        <translation>Wie viel der Verlust einer Einheit höchstens zählt. Standard: 100 für einen quadratischen Fehler, bei einer Tabelle 0.5, und 3 für eine Kreuzentropie.</translation>
    </message>
    <message>
        <source>Match the noise</source>
        <translation>Rauschen angleichen</translation>
    </message>
    <message>
        <source>Scale the trials&apos; learning rate so that they add as much noise to the weights as the final fit would. Without it, the far noisier trials favour rates that are too small. It suits sgd, and does nothing where clients are the unit.</source>
        <translation>Die Lernrate der Versuche so skalieren, dass sie den Gewichten so viel Rauschen hinzufügen wie das finale Training. Sonst bevorzugen die weit stärker verrauschten Versuche zu kleine Raten. Das passt zu sgd und bewirkt nichts, wenn Clients die Einheit sind.</translation>
    </message>
    <message>
        <source>Cheating</source>
        <translation>Schummeln</translation>
    </message>
    <message>
        <source>For debugging: fit the winner on all the records, the trials&apos; too. The result then has no guarantee.</source>
        <translation>Zur Fehlersuche: den Sieger auf allen Einträgen trainieren, auch denen der Versuche. Das Ergebnis hat dann keine Garantie.</translation>
    </message>
    <message>
        <source>By default 20, or with grid, every combination.</source>
        <translation>Standard: 20, bei grid jede Kombination.</translation>
    </message>
    <message>
        <source>Runs a trial</source>
        <translation>Läufe je Versuch</translation>
    </message>
    <message>
        <source>A trial&apos;s score is the mean over this many runs on each instance, each with fresh noise.</source>
        <translation>Der Score eines Versuchs ist das Mittel über so viele Läufe je Instanz, jeder mit neuem Rauschen.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Generated data sets to average over: the run&apos;s own, and those of the seeds that follow.</source>
        <translation>Erzeugte Datensätze, über die gemittelt wird: der des Laufs und die der folgenden Seeds.</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>Zeitlimit (s)</translation>
    </message>
    <message>
        <source>No trial starts once the trials have taken this many seconds.</source>
        <translation>Es beginnt kein Versuch mehr, sobald die Versuche so viele Sekunden gedauert haben.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>What to make small, on the validation records. By default error_rate, or squared_error in a regression.</source>
        <translation>Was auf den Validierungseinträgen minimiert wird. Standard: error_rate, bei einer Regression squared_error.</translation>
    </message>
    <message>
        <source>%1 scores another task. Use one such as %2.</source>
        <translation>%1 bewertet eine andere Aufgabe. Verwenden Sie etwa %2.</translation>
    </message>
    <message>
        <source>With tnb, gamma must be below 1.</source>
        <translation>Mit tnb muss gamma unter 1 liegen.</translation>
    </message>
    <message>
        <source>That is over %1 trials on average. Raise gamma, or lower eta.</source>
        <translation>Das sind im Mittel über %1 Versuche. Erhöhen Sie gamma oder verringern Sie eta.</translation>
    </message>
    <message>
        <source>This experiment has no %1. Use %2.</source>
        <translation>Dieses Experiment hat kein %1. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Private: random trials that stop at random, each with a third of ε.</source>
        <translation>Privat: zufällige Versuche mit zufälligem Ende, jeder mit einem Drittel von ε.</translation>
    </message>
    <message>
        <source>Private: every combination once, with the budget divided among them.</source>
        <translation>Privat: jede Kombination einmal, wobei das Budget unter ihnen aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Private: a random number of random trials, by Rényi accounting. Needs ε and δ.</source>
        <translation>Privat: eine zufällige Zahl zufälliger Versuche, nach Rényi verbucht. Braucht ε und δ.</translation>
    </message>
    <message>
        <source>No guarantee: each trial learns from the earlier ones, by a Parzen estimator.</source>
        <translation>Keine Garantie: Jeder Versuch lernt per Parzen-Schätzer aus den früheren.</translation>
    </message>
    <message>
        <source>No guarantee: random trials.</source>
        <translation>Keine Garantie: zufällige Versuche.</translation>
    </message>
    <message>
        <source>No guarantee: every combination.</source>
        <translation>Keine Garantie: jede Kombination.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How to choose settings from the grid. The first three pay for the choice from the budget; tpe, random and grid do not, so their results have no guarantee.</source>
        <translation>Wie Einstellungen aus dem Gitter gewählt werden. Die ersten drei bezahlen die Auswahl aus dem Budget; tpe, random und grid nicht, daher haben ihre Ergebnisse keine Garantie.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>For each setting to tune, a list of values or {lower, upper}. By default, the algorithm&apos;s own grid.</source>
        <translation>Für jede zu tunende Einstellung eine Werteliste oder {lower, upper}. Standard: das Gitter des Algorithmus.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The number of values for each setting of the default grid, and for each range under the method grid.</source>
        <translation>Die Zahl der Werte je Einstellung des Standardgitters und, bei der Methode grid, je Bereich.</translation>
    </message>
    <message>
        <source>At %1, the selection itself leaves nothing for a trial, so nothing is released. Raise the budget, ask for fewer trials, or use another method.</source>
        <translation>Bei %1 lässt schon die Auswahl nichts für einen Versuch übrig, daher wird nichts freigegeben. Erhöhen Sie das Budget, verlangen Sie weniger Versuche oder verwenden Sie eine andere Methode.</translation>
    </message>
    <message>
        <source>Here %1 gives each trial a pure budget, which Gaussian noise cannot meet. Use the metric without _gaussian.</source>
        <translation>Hier gibt %1 jedem Versuch ein reines Budget, das Gauß-Rauschen nicht einhalten kann. Verwenden Sie die Metrik ohne _gaussian.</translation>
    </message>
    <message>
        <source>The scores run from 0 to about %1, and their noise is ±%2, so the winner may be little better than a random one. Raise the budget or tuner.sample_split, or lower any clipping_bound.</source>
        <translation>Die Scores reichen von 0 bis etwa %1, und ihr Rauschen beträgt ±%2, daher ist der Sieger womöglich kaum besser als ein zufälliger. Erhöhen Sie das Budget oder tuner.sample_split, oder verringern Sie ein etwaiges clipping_bound.</translation>
    </message>
    <message>
        <source>%1 pays for its choice from a budget, and there is none. Turn differential privacy on and give epsilon or rho, or use tpe.</source>
        <translation>%1 bezahlt seine Auswahl aus einem Budget, und es gibt keines. Schalten Sie Differential Privacy ein und geben Sie epsilon oder rho an, oder verwenden Sie tpe.</translation>
    </message>
    <message>
        <source>papernot_steinke gives an (ε, δ) guarantee, so it cannot keep to %1. Give epsilon and delta, or use another method.</source>
        <translation>papernot_steinke gibt eine (ε, δ)-Garantie und kann daher %1 nicht einhalten. Geben Sie epsilon und delta an oder verwenden Sie eine andere Methode.</translation>
    </message>
    <message>
        <source>liu_talwar spends a zCDP budget as a pure one, which this algorithm&apos;s Gaussian noise cannot meet. Give epsilon and delta, or use exhaustive.</source>
        <translation>liu_talwar gibt ein zCDP-Budget als reines aus, das das Gauß-Rauschen dieses Algorithmus nicht einhalten kann. Geben Sie epsilon und delta an oder verwenden Sie exhaustive.</translation>
    </message>
    <message>
        <source>With cheating on, the winner is fitted on the records that chose it.</source>
        <translation>Mit cheating wird der Sieger auf den Einträgen trainiert, die ihn ausgewählt haben.</translation>
    </message>
    <message>
        <source>the server and the clients, since they see every trial and the server adds the scores&apos; noise; and whoever can read the run&apos;s private folder.</source>
        <translation>der Server und die Clients, da sie jeden Versuch sehen und der Server das Rauschen der Scores hinzufügt; und wer den privaten Ordner des Laufs lesen kann.</translation>
    </message>
    <message>
        <source>The figures include the choice from the grid, as long as the number of trials, the losing ones and the running time stay secret.</source>
        <translation>Die Werte schließen die Auswahl aus dem Gitter ein, solange die Zahl der Versuche, die unterlegenen Versuche und die Laufzeit geheim bleiben.</translation>
    </message>
    <message>
        <source>The figures include the choice from the grid, and every trial&apos;s score.</source>
        <translation>Die Werte schließen die Auswahl aus dem Gitter und den Score jedes Versuchs ein.</translation>
    </message>
    <message>
        <source>%1 A client that scores trials is compared with one whose loss is half the bound. Which clients are in which slice is not secret.</source>
        <translation>%1 Ein Client, der Versuche bewertet, wird mit einem verglichen, dessen Verlust die halbe Schranke beträgt. Welche Clients in welcher Teilmenge liegen, ist nicht geheim.</translation>
    </message>
    <message>
        <source>A regression&apos;s sum of clipped squared errors, with Laplace noise.</source>
        <translation>Die Summe der gekappten quadratischen Fehler einer Regression, mit Laplace-Rauschen.</translation>
    </message>
    <message>
        <source>The same, with Gaussian noise.</source>
        <translation>Ebenso, mit Gauß-Rauschen.</translation>
    </message>
    <message>
        <source>One minus a classifier&apos;s accuracy, with Laplace noise.</source>
        <translation>Eins minus die Genauigkeit eines Klassifikators, mit Laplace-Rauschen.</translation>
    </message>
    <message>
        <source>A classifier&apos;s mean clipped cross-entropy, with Laplace noise.</source>
        <translation>Die mittlere gekappte Kreuzentropie eines Klassifikators, mit Laplace-Rauschen.</translation>
    </message>
    <message>
        <source>Each trial adds the noise that the budget asks for, but all of them read the same records, and the choice among them was not accounted.</source>
        <translation>Jeder Versuch fügt das vom Budget verlangte Rauschen hinzu, doch alle lesen dieselben Einträge, und die Auswahl unter ihnen wurde nicht verbucht.</translation>
    </message>
    <message>
        <source>With %1, liu_talwar leaves no ε for a trial. Lower delta, or raise epsilon.</source>
        <translation>Mit %1 lässt liu_talwar kein ε für einen Versuch übrig. Verringern Sie delta oder erhöhen Sie epsilon.</translation>
    </message>
    <message>
        <source>This strategy protects whole clients, so a private tuner must divide the clients, and %1 are too few to give each of its three slices two. Add clients, change tuner.sample_split, or use a strategy that protects records, such as distributed_dp.</source>
        <translation>Diese Strategie schützt ganze Clients, daher muss ein privater Tuner die Clients aufteilen, und %1 sind zu wenige für je zwei in seinen drei Teilmengen. Fügen Sie Clients hinzu, ändern Sie tuner.sample_split oder verwenden Sie eine Strategie, die Einträge schützt, etwa distributed_dp.</translation>
    </message>
    <message>
        <source>%1 tries every combination, so it cannot take a range. Give a list, or add points: 5 beside lower and upper.</source>
        <translation>%1 probiert jede Kombination und nimmt daher keinen Bereich an. Geben Sie eine Liste an oder ergänzen Sie points: 5 neben lower und upper.</translation>
    </message>
    <message>
        <source>It does not protect what the other candidates do.</source>
        <translation>Er schützt nicht dasselbe wie die anderen Kandidaten.</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>Mit %1: %2</translation>
    </message>
    <message>
        <source>The selection ended without a winner.</source>
        <translation>Die Auswahl endete ohne Sieger.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a format for figures. Use pdf, svg or png.</source>
        <translation>„%1“ ist kein Format für Abbildungen. Verwenden Sie pdf, svg oder png.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, such as 0.5 or 1e-3.</source>
        <translation>„%1“ ist keine Zahl wie 0.5 oder 1e-3.</translation>
    </message>
    <message>
        <source>The image is too large. Lower its size or resolution.</source>
        <translation>Das Bild ist zu groß. Verringern Sie Größe oder Auflösung.</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg, .png or .csv.</source>
        <translation>%1 muss auf .pdf, .svg, .png oder .csv enden.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>What is marked private is not covered by ε.</source>
        <translation>Was als privat markiert ist, deckt ε nicht ab.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>no guarantee</source>
        <translation>keine Garantie</translation>
    </message>
    <message>
        <source>no
guarantee</source>
        <translation>keine
Garantie</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>pixel value</source>
        <translation>Pixelwert</translation>
    </message>
    <message>
        <source>× bound</source>
        <translation>× Schranke</translation>
    </message>
    <message>
        <source>× clip</source>
        <translation>× Clip</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2-Norm</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>je Bild</translation>
    </message>
    <message>
        <source>per round</source>
        <translation>je Runde</translation>
    </message>
    <message>
        <source>× update</source>
        <translation>× Update</translation>
    </message>
    <message>
        <source>shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>epochs, rounds</source>
        <translation>Epochen, Runden</translation>
    </message>
    <message>
        <source>per setting</source>
        <translation>je Einstellung</translation>
    </message>
    <message>
        <source>%1

%2: %3</source>
        <translation>%1

%2: %3</translation>
    </message>
    <message>
        <source>Stop the run, or let it go on without the window?</source>
        <translation>Den Lauf anhalten oder ohne das Fenster weiterlaufen lassen?</translation>
    </message>
    <message>
        <source>Stop the run and the queue (waiting: %1), or let them go on without the window?</source>
        <translation>Den Lauf und die Warteschlange (wartend: %1) anhalten oder ohne das Fenster weiterlaufen lassen?</translation>
    </message>
    <message>
        <source>A run is in progress</source>
        <translation>Ein Lauf ist im Gang</translation>
    </message>
    <message>
        <source>A stopped run keeps a checkpoint to resume from. One that goes on is there to watch or cancel when you next open this workspace.</source>
        <translation>Ein angehaltener Lauf behält einen Checkpoint zum Fortsetzen. Einen weiterlaufenden können Sie beobachten oder abbrechen, wenn Sie diesen Arbeitsbereich wieder öffnen.</translation>
    </message>
    <message>
        <source>Let it &amp;go on</source>
        <translation>&amp;Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>&amp;Stop it</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>%1 has ended: %2.</source>
        <translation>%1 ist beendet: %2.</translation>
    </message>
    <message>
        <source>The YAML is nested over %1 deep. Check the indentation and brackets.</source>
        <translation>Das YAML ist tiefer als %1 verschachtelt. Prüfen Sie Einrückung und Klammern.</translation>
    </message>
    <message>
        <source>The YAML has over %1 keys and values. Give seeds as a range, or divide the study.</source>
        <translation>Das YAML hat mehr als %1 Schlüssel und Werte. Geben Sie Seeds als Bereich an, oder teilen Sie die Studie auf.</translation>
    </message>
    <message>
        <source>The YAML has over %1 aliases. Give shared settings once, outside the study.</source>
        <translation>Das YAML hat mehr als %1 Aliase. Geben Sie gemeinsame Einstellungen einmal außerhalb der Studie an.</translation>
    </message>
    <message>
        <source>The folder %1 has been moved or deleted, or its disk is gone. If you still have it, use `resume` on it.</source>
        <translation>Der Ordner %1 wurde verschoben oder gelöscht, oder sein Datenträger fehlt. Falls Sie ihn noch haben, wenden Sie `resume` darauf an.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Free some space, then try again.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Schaffen Sie Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The GPU is out of memory. Lower dataset.batch_size or dataset.image_size, or stop other programs that use it.</source>
        <translation>Der Speicher der GPU ist voll. Verringern Sie dataset.batch_size oder dataset.image_size, oder beenden Sie andere Programme, die sie nutzen.</translation>
    </message>
    <message>
        <source>This is neither a run nor a study.</source>
        <translation>Dies ist weder ein Lauf noch eine Studie.</translation>
    </message>
    <message>
        <source>This run belongs to a study, whose combined ε must count it. Delete the whole study, or keep the run.</source>
        <translation>Dieser Lauf gehört zu einer Studie, deren Gesamt-ε ihn mitzählen muss. Löschen Sie die ganze Studie, oder behalten Sie den Lauf.</translation>
    </message>
    <message>
        <source>It is running. Cancel it before you delete it.</source>
        <translation>Er läuft noch. Brechen Sie ihn vor dem Löschen ab.</translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash (%2). Nothing of it was deleted.</source>
        <translation>%1 kann nicht in den Papierkorb verschoben werden (%2). Nichts davon wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Smoothed: a moving mean over %1% of the points.</source>
        <translation>Geglättet: gleitendes Mittel über %1% der Punkte.</translation>
    </message>
    <message>
        <source>The GPU failed in %1: %2.</source>
        <translation>Die GPU meldet einen Fehler in %1: %2.</translation>
    </message>
    <message>
        <source>NVRTC could not compile %1 for this GPU. Set training.device to cpu. %2</source>
        <translation>NVRTC konnte %1 für diese GPU nicht kompilieren. Setzen Sie training.device auf cpu. %2</translation>
    </message>
    <message>
        <source>This GPU does not give the same noise and clipping as the CPU, so nothing was trained. Unset NVIDIA_TF32_OVERRIDE if it is set, or set training.device to cpu.</source>
        <translation>Diese GPU liefert nicht dasselbe Rauschen und Clipping wie die CPU, daher wurde nichts trainiert. Entfernen Sie NVIDIA_TF32_OVERRIDE, falls es gesetzt ist, oder setzen Sie training.device auf cpu.</translation>
    </message>
    <message>
        <source>On this GPU, a record&apos;s gradient depends on its place in the batch, which would void ε. Set training.precision to fp32.</source>
        <translation>Auf dieser GPU hängt der Gradient eines Eintrags von seinem Platz im Batch ab, wodurch ε ungültig würde. Setzen Sie training.precision auf fp32.</translation>
    </message>
</context>
<context>
    <name>pb::MonitorPanel</name>
    <message>
        <source>Export plot…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Pages of the monitor</source>
        <translation>Seiten des Monitors</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>pb::PlotControls</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy with private values, which ε does not cover</source>
        <translation>Mit privaten Werten kopieren, die ε nicht abdeckt</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Log scale on X</source>
        <translation>X logarithmisch</translation>
    </message>
    <message>
        <source>Log scale on Y</source>
        <translation>Y logarithmisch</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and 0 resets. Shift with Left or Right moves the crosshair.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, 0 setzt zurück. Umschalt mit Links oder Rechts bewegt das Fadenkreuz.</translation>
    </message>
    <message>
        <source>Plot options</source>
        <translation>Diagrammoptionen</translation>
    </message>
    <message>
        <source>Plot options. Scroll to zoom, and drag to pan</source>
        <translation>Diagrammoptionen. Scrollen zoomt, Ziehen verschiebt</translation>
    </message>
</context>
<context>
    <name>pb::QueuePanel</name>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Waiting runs</source>
        <translation>Wartende Läufe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>pb::ResultsModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privatheit</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>pb::ResultsTable</name>
    <message>
        <source>Each run</source>
        <translation>Jeder Lauf</translation>
    </message>
    <message>
        <source>Words in the name, technique, data, privacy or settings</source>
        <translation>Wörter in Name, Verfahren, Daten, Privatheit oder Einstellungen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>those that differ</source>
        <translation>abweichende</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Rather than means and 95% intervals over a study&apos;s seeds</source>
        <translation>Statt Mittelwerten und 95-%-Intervallen über die Seeds einer Studie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Each completed run gets a row here. Run an experiment or the demo.</source>
        <translation>Jeder abgeschlossene Lauf erhält hier eine Zeile. Starten Sie ein Experiment oder die Demo.</translation>
    </message>
    <message>
        <source>No row has all of these words. Shorten or clear the filter.</source>
        <translation>Keine Zeile enthält all diese Wörter. Kürzen oder leeren Sie den Filter.</translation>
    </message>
</context>
<context>
    <name>pb::RunCommands</name>
    <message>
        <source>Compare the selected</source>
        <translation>Auswahl vergleichen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Tags…</translation>
    </message>
    <message>
        <source>Run next</source>
        <translation>Als Nächstes ausführen</translation>
    </message>
    <message>
        <source>Move to the trash…</source>
        <translation>In den Papierkorb…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name, or nothing for the one that it began with:</source>
        <translation>Name, oder leer für den ursprünglichen:</translation>
    </message>
    <message>
        <source>Tags, with commas between them:</source>
        <translation>Tags, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Tags that all the selected share, with commas between them:</source>
        <translation>Gemeinsame Tags der Auswahl, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>%1 is running or in the queue. Cancel it before you delete it.</source>
        <translation>%1 läuft oder wartet. Brechen Sie es vor dem Löschen ab.</translation>
    </message>
    <message>
        <source>%1 is the workspace or the current folder, so it is not deleted here.</source>
        <translation>%1 ist der Arbeitsbereich oder der aktuelle Ordner und wird hier nicht gelöscht.</translation>
    </message>
    <message>
        <source>Further folders: %1</source>
        <translation>Weitere Ordner: %1</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Move these folders to the trash, with all that is in them? Whatever they released has spent its privacy budget all the same.</source>
        <translation>Diese Ordner samt Inhalt in den Papierkorb verschieben? Was sie veröffentlicht haben, hat sein Privacy-Budget dennoch verbraucht.</translation>
    </message>
</context>
<context>
    <name>pb::RunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Filter by name or tag</source>
        <translation>Nach Name oder Tag filtern</translation>
    </message>
    <message>
        <source>No run has all these words. Clear the filter to see them all.</source>
        <translation>Kein Lauf enthält all diese Wörter. Leeren Sie den Filter, um alle zu sehen.</translation>
    </message>
    <message>
        <source>Run the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>No runs yet. The demo compares plain, private and federated training on synthetic images, in under a minute.</source>
        <translation>Noch keine Läufe. Die Demo vergleicht einfaches, privates und föderiertes Training auf synthetischen Bildern, in weniger als einer Minute.</translation>
    </message>
</context>
<context>
    <name>pb::RunStatus</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Start a run, or choose one from the list.</source>
        <translation>Starten Sie einen Lauf oder wählen Sie einen aus der Liste.</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p %</translation>
    </message>
    <message>
        <source>Fitting the winner: %p%</source>
        <translation>Sieger wird trainiert: %p %</translation>
    </message>
    <message>
        <source>Trials done: %1 of %2</source>
        <translation>Fertige Versuche: %1 von %2</translation>
    </message>
</context>
<context>
    <name>pb::RunTree</name>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
</context>
<context>
    <name>pb::Runner</name>
    <message>
        <source>%1 could not be started (%2).</source>
        <translation>%1 ließ sich nicht starten (%2).</translation>
    </message>
    <message>
        <source>The training process ended unexpectedly, perhaps for lack of memory. Resume continues the run.</source>
        <translation>Der Trainingsprozess endete unerwartet, vielleicht aus Speichermangel. „Fortsetzen“ führt den Lauf weiter.</translation>
    </message>
</context>
<context>
    <name>pb::RunsModel</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Verfahren</translation>
    </message>
</context>
<context>
    <name>pb::ScatterControls</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Curve over budgets</source>
        <translation>Kurve über Budgets</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>One size</source>
        <translation>Einheitlich</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Fehlerbalken</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Preferred region</source>
        <translation>Zielbereich</translation>
    </message>
    <message>
        <source>Each run, not means</source>
        <translation>Läufe statt Mittel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Both data sets</source>
        <translation>Beide Datensätze</translation>
    </message>
    <message>
        <source>The paper&apos;s Table 2</source>
        <translation>Tabelle 2 des Papers</translation>
    </message>
</context>
<context>
    <name>pb::SettingsForm</name>
    <message>
        <source>default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Privacy-Budget</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>Tuner</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>More settings: %1</source>
        <translation>Weitere Einstellungen: %1</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Einstellungen suchen</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>getunt</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Elsewhere, in the %1 panel</source>
        <translation>Anderswo, im Bereich %1</translation>
    </message>
    <message>
        <source>Not used by this design</source>
        <translation>In diesem Entwurf nicht verwendet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No setting has these words. Try fewer.</source>
        <translation>Keine Einstellung enthält diese Wörter. Versuchen Sie es mit weniger.</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>pb::StartPage</name>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>The experiments that you open or save will be listed here.</source>
        <translation>Experimente, die Sie öffnen oder speichern, erscheinen hier.</translation>
    </message>
    <message>
        <source>What does privacy cost your model?</source>
        <translation>Was kostet Privatheit Ihr Modell?</translation>
    </message>
    <message>
        <source>The demo compares plain, private and federated training on synthetic images, in under a minute. To begin your own experiment, double-click a preset, or drop a YAML file, your data or a folder of runs on this window.</source>
        <translation>Die Demo vergleicht einfaches, privates und föderiertes Training auf synthetischen Bildern, in weniger als einer Minute. Für ein eigenes Experiment doppelklicken Sie auf eine Vorlage, oder legen Sie eine YAML-Datei, Ihre Daten oder einen Ordner mit Läufen auf diesem Fenster ab.</translation>
    </message>
</context>
<context>
    <name>pb::StudyClock</name>
    <message>
        <source>Timing this study takes a while. Press Measure to let it finish.</source>
        <translation>Die Zeitmessung dieser Studie dauert etwas. Drücken Sie „Messen“, um sie abzuschließen.</translation>
    </message>
    <message>
        <source>It could not be timed. %1</source>
        <translation>Die Zeit ließ sich nicht messen. %1</translation>
    </message>
    <message>
        <source>Estimated time: about %1, from a brief probe on this machine.</source>
        <translation>Geschätzte Dauer: etwa %1, nach einer kurzen Probe auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>Die Dauer wird geschätzt…</translation>
    </message>
    <message>
        <source>The time is estimated once no run is under way, or if you press Measure.</source>
        <translation>Die Dauer wird geschätzt, sobald kein Lauf aktiv ist oder Sie „Messen“ drücken.</translation>
    </message>
</context>
<context>
    <name>pb::StudyPanel</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Time a few steps of each kind of run. Nothing is kept or released</source>
        <translation>Einige Schritte jeder Art von Lauf messen. Nichts wird gespeichert oder freigegeben</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>There is no plan until the problems are solved.</source>
        <translation>Es gibt erst einen Plan, wenn die Probleme behoben sind.</translation>
    </message>
    <message>
        <source>This is one run. Give seeds, variants or a sweep to make a study.</source>
        <translation>Dies ist ein einzelner Lauf. Geben Sie für eine Studie Seeds, Varianten oder einen Sweep an.</translation>
    </message>
</context>
<context>
    <name>pb::StudyStatus</name>
    <message>
        <source>A regression study has no curves to watch. Its results are under Compare.</source>
        <translation>Eine Regressionsstudie hat keine Kurven zum Beobachten. Ihre Ergebnisse stehen unter „Vergleich“.</translation>
    </message>
    <message>
        <source>Runs completed</source>
        <translation>Abgeschlossene Läufe</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
</context>
<context>
    <name>pb::TrialsModel</name>
    <message>
        <source>no release</source>
        <translation>keine Freigabe</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>pb::TrialsTable</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>pb::TunerComparison</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The comparison needs the data.</source>
        <translation>Der Vergleich braucht die Daten.</translation>
    </message>
</context>
<context>
    <name>pb::TunerPanel</name>
    <message>
        <source>Earlier tuning</source>
        <translation>Früheres Tuning</translation>
    </message>
    <message>
        <source>The private tuners at this budget</source>
        <translation>Die privaten Tuner bei diesem Budget</translation>
    </message>
</context>
<context>
    <name>pb::YamlPanel</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Type an experiment here, fill in the form, or open a preset from the File menu.</source>
        <translation>Schreiben Sie hier ein Experiment, füllen Sie das Formular aus, oder öffnen Sie eine Vorlage im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Problems and plan</source>
        <translation>Probleme und Plan</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>DP-SGD on synthetic images.</source>
        <translation>DP-SGD auf synthetischen Bildern.</translation>
    </message>
    <message>
        <source>FedAvg over three unlike clients, on synthetic images.</source>
        <translation>FedAvg über drei ungleiche Clients, auf synthetischen Bildern.</translation>
    </message>
    <message>
        <source>Plain training on synthetic images, for comparison.</source>
        <translation>Einfaches Training auf synthetischen Bildern, zum Vergleich.</translation>
    </message>
    <message>
        <source>What five techniques leak, measured by the same attacks. Needs dataset.data_path.</source>
        <translation>Was fünf Verfahren preisgeben, mit denselben Angriffen gemessen. Braucht dataset.data_path.</translation>
    </message>
    <message>
        <source>Tunes the learning rate and clip bound within a total ε = 1. Needs dataset.data_path.</source>
        <translation>Optimiert Lernrate und Clip-Schranke bei insgesamt ε = 1. Braucht dataset.data_path.</translation>
    </message>
    <message>
        <source>DP that learns from a few thousand aligned scans, at ε = 1. Needs dataset.data_path.</source>
        <translation>DP, das bei ε = 1 aus einigen tausend ausgerichteten Scans lernt. Braucht dataset.data_path.</translation>
    </message>
    <message>
        <source>Three unlike hospitals at ε = 1, with no trusted server. Needs dataset.data_path.</source>
        <translation>Drei ungleiche Kliniken bei ε = 1, ohne vertrauenswürdigen Server. Braucht dataset.data_path.</translation>
    </message>
    <message>
        <source>The paper&apos;s matrix, reduced to smaller images and each network&apos;s last blocks, for two cores.</source>
        <translation>Die Matrix des Papers, für zwei Kerne auf kleinere Bilder und die letzten Blöcke reduziert.</translation>
    </message>
    <message>
        <source>The paper&apos;s 16 configurations on both data sets, three times. It needs a GPU.</source>
        <translation>Die 16 Konfigurationen des Papers auf beiden Datensätzen, je dreimal. Braucht eine GPU.</translation>
    </message>
    <message>
        <source>Private regression, tuned by random stopping over a continuous range.</source>
        <translation>Private Regression, per zufälligem Stopp über einen stetigen Bereich optimiert.</translation>
    </message>
    <message>
        <source>Private regression, tuned over the algorithm&apos;s own grid.</source>
        <translation>Private Regression, über das eigene Gitter des Algorithmus optimiert.</translation>
    </message>
    <message>
        <source>Private regression that tries every candidate, under zCDP.</source>
        <translation>Private Regression, die unter zCDP jeden Kandidaten versucht.</translation>
    </message>
    <message>
        <source>Private regression, tuned by random stopping.</source>
        <translation>Private Regression, per zufälligem Stopp optimiert.</translation>
    </message>
    <message>
        <source>Private regression, tuned by a Poisson number of trials.</source>
        <translation>Private Regression, mit einer Poisson-verteilten Zahl von Versuchen optimiert.</translation>
    </message>
    <message>
        <source>A tuner as one algorithm of a study, over budgets and seeds.</source>
        <translation>Ein Tuner als ein Algorithmus einer Studie, über Budgets und Seeds.</translation>
    </message>
    <message>
        <source>A TPE search for good clip multipliers. Its result has no guarantee.</source>
        <translation>Eine TPE-Suche nach guten Clip-Faktoren. Ihr Ergebnis hat keine Garantie.</translation>
    </message>
</context>
</TS>
