### What Formgate says to a respondent, in German.
### answers.rs, pages.rs and mail.rs declare each message and its variables.

## What an answer must be

answer-required = Eine Antwort ist erforderlich
answer-must-agree = Kreuzen Sie das Kästchen an, um fortzufahren
answer-every-row = Beantworten Sie jede Zeile
answer-no-such-field = Das Formular hat kein solches Feld
answer-not-a-row = { $given } ist keine der Zeilen
answer-not-an-option = { $given } ist keine der Optionen
answer-one-option = Wählen Sie eine Option
answer-one-a-row = Wählen Sie eine Option pro Zeile
answer-fewest-ticks =
    { $count ->
        [one] Wählen Sie mindestens { $count } Option
       *[other] Wählen Sie mindestens { $count } Optionen
    }
answer-most-ticks =
    { $count ->
        [one] Wählen Sie höchstens { $count } Option
       *[other] Wählen Sie höchstens { $count } Optionen
    }
answer-text = Geben Sie Text ein
answer-shortest = Verwenden Sie mindestens { $count } Zeichen
answer-longest = Verwenden Sie höchstens { $count } Zeichen
answer-email = Geben Sie eine E-Mail-Adresse ein, etwa name@example.com
answer-phone = Geben Sie eine Telefonnummer mit 5 bis 15 Ziffern ein
answer-url = Geben Sie eine Webadresse ein, etwa example.com
answer-number = Geben Sie eine Zahl ein, etwa 42 oder 1,5
answer-too-many-digits = Verwenden Sie höchstens 15 Ziffern
answer-two-numbers = { $given } kann { $whole } oder { $decimal } bedeuten: Geben Sie eines davon ein
answer-lowest = Geben Sie { $min } oder mehr ein
answer-highest = Geben Sie { $max } oder weniger ein
answer-date = Geben Sie ein gültiges Datum als Jahr-Monat-Tag ein, etwa { $example }
answer-time = Geben Sie eine Uhrzeit ein, etwa 14:30
answer-earliest = Geben Sie { $min } oder später ein
answer-latest = Geben Sie { $max } oder früher ein
answer-taken = Dies wurde bereits in einer anderen Antwort verwendet
answer-option-full = { $label } ist ausgebucht
answer-which-other = Sie haben { $label } gewählt: Bitte geben Sie an, was
answer-broken-link = Dieser Link ist unvollständig. Öffnen Sie den Link, den Sie erhalten haben
answer-ranked-twice = Geben Sie jeder Option einen anderen Platz
answer-fewest-ranked =
    { $count ->
        [one] Ordnen Sie mindestens { $count } Option
       *[other] Ordnen Sie mindestens { $count } Optionen
    }
answer-most-ranked =
    { $count ->
        [one] Ordnen Sie höchstens { $count } Option
       *[other] Ordnen Sie höchstens { $count } Optionen
    }
answer-file = Laden Sie zuerst die Datei hoch und senden Sie dann die erhaltene Referenz
answer-file-kinds = Verwenden Sie einen dieser Dateitypen: { $kinds }
answer-file-size = Verwenden Sie eine Datei von höchstens { $size } MB
answer-file-empty = Die Datei ist leer
answer-file-gone = { $name } ist nicht mehr vorhanden. Fügen Sie die Datei erneut hinzu
answer-file-failed = Die Datei wurde nicht gespeichert. Warten Sie kurz und fügen Sie sie erneut hinzu
answer-no-room = Dieses Formular hat keinen Platz für weitere Dateien. Sagen Sie der Person Bescheid, die es Ihnen geschickt hat
answer-fewest-files =
    { $count ->
        [one] Wählen Sie mindestens { $count } Datei
       *[other] Wählen Sie mindestens { $count } Dateien
    }
answer-most-files =
    { $count ->
        [one] Wählen Sie höchstens { $count } Datei
       *[other] Wählen Sie höchstens { $count } Dateien
    }

## The fixed wording of pages

page-marked-required = Fragen mit * müssen beantwortet werden.
page-choose = Bitte wählen…
page-no-answer = Keine Antwort
page-other = Sonstiges
page-which-other = Bitte angeben
page-not-likely = Sehr unwahrscheinlich
page-very-likely = Sehr wahrscheinlich
page-seats-left =
    { $count ->
        [one] Noch { $count } Platz frei
       *[other] Noch { $count } Plätze frei
    }
page-no-seats = Ausgebucht
page-number = Seite { $page } von { $total }
page-next = Weiter
page-back = Zurück
page-submit = Absenden
page-more-questions = Durch Ihre Antworten ist auf dieser Seite etwas hinzugekommen
page-no-more-questions = Es gibt keine weiteren Fragen. Ihre Antwort wird erst beim Absenden gespeichert.
page-error = Fehler:
page-not-saved-yet = Ihre Antwort wurde noch nicht gespeichert
page-send-again = Prüfen Sie Ihre Antworten und senden Sie sie erneut
page-try-later = Warten Sie kurz und versuchen Sie es erneut
page-leave-empty = Lassen Sie dieses Feld leer
page-has-password = Dieses Formular hat ein Passwort
page-sign-in = Melden Sie sich an, um zu antworten
page-not-let-in = Geben Sie das richtige Passwort ein, um fortzufahren
page-answers-kept = Ihre Antworten bleiben erhalten, und Sie können sie danach absenden.
page-email = E-Mail
page-password = Passwort
page-continue = Weiter
page-thanks = Vielen Dank
page-saved = Ihre Antwort wurde gespeichert.
page-another = Weitere Antwort senden
page-answered = Sie haben bereits geantwortet
page-one-each = Dieses Formular nimmt eine Antwort pro Person an, und Ihre liegt vor.
page-closed = Dieses Formular ist geschlossen
page-full = Dieses Formular ist ausgebucht
page-not-open-yet = Dieses Formular ist noch nicht geöffnet
page-opens = Es öffnet am { $time }.
page-closes = Dieses Formular schließt am { $time }.
page-not-taking = Es nimmt keine Antworten an.
page-not-saved = Ihre wurde nicht gespeichert.
page-important = Wichtig
page-out-of = { $score } von { $max }
page-not-scored = Für eine Auswertung wurden zu wenige Fragen beantwortet.
page-lower-is-better = Ein niedrigerer Wert ist besser.
page-higher-is-better = Ein höherer Wert ist besser.
page-your-score = Ihr Ergebnis
page-right = Richtig
page-wrong = Falsch
page-right-answer = Richtige Antwort: { $answer }
page-not-sent = Nicht gesendet. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut. Ihre Antworten sind noch da und werden nie doppelt gespeichert.
page-answers-back = Ihre Antworten sind wieder da, wie Sie sie verlassen haben.
page-carry-on = Dort weitermachen, wo Sie waren
page-start-again = Neu beginnen
page-form-changed = Dieses Formular hat sich geändert, seit Sie begonnen haben. Bitte prüfen Sie Ihre Antworten.
page-finish-later = Speichern und später fortsetzen
page-kept-for-later = Ihre Antworten sind gesichert, aber noch nicht gesendet
page-keep-link = Kopieren oder merken Sie sich diesen Link, um bis zum { $date } auf einem beliebigen Gerät fortzufahren. Wer ihn hat, kann Ihre Antworten sehen.
page-delete-kept = Diese Antworten löschen
page-link-ended = Dieser Link funktioniert nicht mehr
page-already-in = Ihre Antwort war bereits eingegangen. Sie wurde nicht doppelt gespeichert.
page-sent-before = Diese Antwort ist bereits eingegangen. Wenn Sie sie ändern und erneut senden, bleiben beide erhalten.
page-saved-as-another = Dies wurde als weitere Antwort gespeichert. Ihre frühere bleibt erhalten.
page-earlier-stays = Ihre zuvor gesendete Antwort ist weiterhin gespeichert. Um sie zurückzuziehen, wenden Sie sich an die Person, die Ihnen dieses Formular geschickt hat.
page-saved-before = Sie haben Antworten gespeichert, um später fortzufahren.
page-changes-not-saved = Was Sie gerade gesendet haben, weicht davon ab und wurde nicht gespeichert.
page-removed = Diese Antwort wurde entfernt
page-no-longer-counts = Die für das Formular zuständige Person hat Ihre Antwort entfernt. Sie zählt nicht mehr und belegt keinen Platz.
page-not-stored = Ihre Antworten wurden nicht gespeichert.
page-your-answers = Ihre Eingaben
page-report = Ihr Bericht
page-report-lasts = Dieser Link gilt, solange Ihre Antwort besteht. Wer ihn hat, kann Ihre Ergebnisse sehen.
page-all-scores = Alle Ihre Werte
page-how-to-rank = Geben Sie jeder Option einen Platz, 1 für die beste.
page-tap-to-rank = Oder tippen Sie sie der Reihe nach an.
page-untick-file = Entfernen Sie das Häkchen, um eine Datei wegzulassen.
page-uploading = Wird hochgeladen …
page-invited-only = Dieses Formular ist nur für Eingeladene
page-use-your-link = Öffnen Sie den Link in Ihrer Einladung.
page-anonymous = Dieses Formular ist anonym.
page-anonymity = Ihre Antworten werden ohne Ihren Namen und ohne Uhrzeit gespeichert. Die Verantwortlichen sehen nur Summen für mindestens fünf Personen und Freitexte getrennt vom Rest. Was Sie schreiben, wird wörtlich angezeigt. Lassen Sie daher alles weg, was Sie verraten könnte.
page-taking-part-is-known = Die Verantwortlichen sehen, dass Sie teilgenommen haben, aber nicht, welche Antworten von Ihnen sind.
page-unsubscribe = Abmelden
page-unsubscribe-ask = Möchten Sie von diesem Server keine Einladungen, Erinnerungen oder Bestätigungen mehr erhalten?
page-unsubscribed = Sie sind abgemeldet
page-no-more-mail = Sie erhalten von diesem Server keine Einladungen, Erinnerungen oder Bestätigungen mehr.
page-resubscribe = Wieder anmelden

mail-own-link = Der Link gilt nur für Sie und für eine Antwort. Bitte geben Sie ihn nicht weiter.
mail-may-have-answered = Dieses Formular ist anonym. Daher erhalten Sie diese Nachricht vielleicht, obwohl Sie gerade geantwortet haben.
mail-to-unsubscribe = Um keine solchen E-Mails mehr zu erhalten:
mail-receipt-subject = Ihre Antwort auf { $form }
mail-received = Ihre Antwort auf „{ $form }“ wurde gespeichert.
mail-your-report = Ihr Bericht, den jeder mit diesem Link lesen kann:
mail-your-confirmation = Ihre Bestätigung, die jeder mit diesem Link lesen kann:
mail-not-you = Falls Sie das nicht waren, hat jemand anderes Ihre Adresse eingegeben. Sie müssen nichts tun.
