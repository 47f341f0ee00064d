### What Formgate says to a respondent, in French.
### answers.rs, pages.rs and mail.rs declare each message and its variables.

## What an answer must be

answer-required = Une réponse est obligatoire
answer-must-agree = Cochez la case pour continuer
answer-every-row = Répondez à chaque ligne
answer-no-such-field = Ce champ n’existe pas dans le formulaire
answer-not-a-row = { $given } ne fait pas partie des lignes
answer-not-an-option = { $given } ne fait pas partie des options
answer-one-option = Choisissez une option
answer-one-a-row = Choisissez une option par ligne
answer-fewest-ticks =
    { $count ->
        [one] Choisissez au moins { $count } option
       *[other] Choisissez au moins { $count } options
    }
answer-most-ticks =
    { $count ->
        [one] Choisissez au plus { $count } option
       *[other] Choisissez au plus { $count } options
    }
answer-text = Saisissez du texte
answer-shortest =
    { $count ->
        [one] Utilisez au moins { $count } caractère
       *[other] Utilisez au moins { $count } caractères
    }
answer-longest =
    { $count ->
        [one] Utilisez au plus { $count } caractère
       *[other] Utilisez au plus { $count } caractères
    }
answer-email = Saisissez une adresse e-mail, par exemple nom@example.com
answer-phone = Saisissez un numéro de téléphone de 5 à 15 chiffres
answer-url = Saisissez une adresse web, par exemple example.com
answer-number = Saisissez un nombre, par exemple 42 ou 1,5
answer-too-many-digits = Utilisez au plus 15 chiffres
answer-two-numbers = { $given } peut signifier { $whole } ou { $decimal } : saisissez l’un des deux
answer-lowest = Saisissez { $min } ou plus
answer-highest = Saisissez { $max } ou moins
answer-date = Saisissez une date valide au format année-mois-jour, par exemple { $example }
answer-time = Saisissez une heure, par exemple 14:30
answer-earliest = Saisissez { $min } ou plus tard
answer-latest = Saisissez { $max } ou plus tôt
answer-taken = Cette valeur figure déjà dans une autre réponse
answer-option-full = Il n’y a plus de place pour { $label }
answer-which-other = Vous avez choisi { $label } : veuillez préciser
answer-broken-link = Ce lien est incomplet. Ouvrez le lien que vous avez reçu
answer-ranked-twice = Donnez un rang différent à chaque option
answer-fewest-ranked =
    { $count ->
        [one] Classez au moins { $count } option
       *[other] Classez au moins { $count } options
    }
answer-most-ranked =
    { $count ->
        [one] Classez au plus { $count } option
       *[other] Classez au plus { $count } options
    }
answer-file = Envoyez d’abord le fichier, puis la référence reçue en retour
answer-file-kinds = Utilisez l’un de ces types de fichier : { $kinds }
answer-file-size = Utilisez un fichier de { $size } Mo au plus
answer-file-empty = Le fichier est vide
answer-file-gone = { $name } n’est plus disponible. Ajoutez-le de nouveau
answer-file-failed = Le fichier n’a pas été enregistré. Patientez un peu, puis ajoutez-le de nouveau
answer-no-room = Ce formulaire n’a plus de place pour des fichiers. Prévenez la personne qui vous l’a envoyé
answer-fewest-files =
    { $count ->
        [one] Ajoutez au moins { $count } fichier
       *[other] Ajoutez au moins { $count } fichiers
    }
answer-most-files =
    { $count ->
        [one] Ajoutez au plus { $count } fichier
       *[other] Ajoutez au plus { $count } fichiers
    }

## The fixed wording of pages

page-marked-required = Les questions marquées d’un * sont obligatoires.
page-choose = Choisissez…
page-no-answer = Pas de réponse
page-other = Autre
page-which-other = Précisez
page-not-likely = Pas du tout probable
page-very-likely = Très probable
page-seats-left =
    { $count ->
        [one] { $count } place restante
       *[other] { $count } places restantes
    }
page-no-seats = Complet
page-number = Page { $page } sur { $total }
page-next = Suivant
page-back = Retour
page-submit = Envoyer
page-more-questions = Vos réponses ont ajouté du contenu à cette page
page-no-more-questions = Il n’y a plus de questions. Votre réponse ne sera enregistrée qu’une fois envoyée.
page-error = Erreur :
page-not-saved-yet = Votre réponse n’est pas encore enregistrée
page-send-again = Vérifiez vos réponses, puis renvoyez-les
page-try-later = Patientez un peu, puis réessayez
page-leave-empty = Laissez ce champ vide
page-has-password = Ce formulaire est protégé par un mot de passe
page-sign-in = Connectez-vous pour répondre
page-not-let-in = Saisissez le bon mot de passe pour continuer
page-answers-kept = Vos réponses sont conservées : vous pourrez les envoyer ensuite.
page-email = E-mail
page-password = Mot de passe
page-continue = Continuer
page-thanks = Merci
page-saved = Votre réponse a été enregistrée.
page-another = Envoyer une autre réponse
page-answered = Vous avez déjà répondu
page-one-each = Ce formulaire accepte une réponse par personne, et la vôtre est enregistrée.
page-closed = Ce formulaire est fermé
page-full = Ce formulaire est complet
page-not-open-yet = Ce formulaire n’est pas encore ouvert
page-opens = Il ouvre le { $time }.
page-closes = Ce formulaire ferme le { $time }.
page-not-taking = Il n’accepte pas de réponses.
page-not-saved = La vôtre n’a pas été enregistrée.
page-important = Important
page-out-of = { $score } sur { $max }
page-not-scored = Il y a trop peu de réponses pour calculer un score.
page-lower-is-better = Plus le score est bas, mieux c’est.
page-higher-is-better = Plus le score est élevé, mieux c’est.
page-your-score = Votre score
page-right = Correct
page-wrong = Incorrect
page-right-answer = Bonne réponse : { $answer }
page-not-sent = Non envoyé. Vérifiez votre connexion, puis réessayez. Vos réponses sont toujours là et ne sont jamais enregistrées deux fois.
page-answers-back = Vos réponses sont telles que vous les aviez laissées.
page-carry-on = Reprendre où vous en étiez
page-start-again = Recommencer
page-form-changed = Ce formulaire a changé depuis que vous l’avez commencé. Vérifiez vos réponses.
page-finish-later = Enregistrer et terminer plus tard
page-kept-for-later = Vos réponses sont conservées, mais pas encore envoyées
page-keep-link = Copiez ce lien ou ajoutez-le à vos favoris pour terminer sur n’importe quel appareil, jusqu’au { $date }. Toute personne qui le possède peut voir vos réponses.
page-delete-kept = Supprimer ces réponses
page-link-ended = Ce lien ne fonctionne plus
page-already-in = Votre réponse avait déjà été reçue. Elle n’a pas été enregistrée deux fois.
page-sent-before = Cette réponse a déjà été reçue. Si vous la modifiez et la renvoyez, les deux seront conservées.
page-saved-as-another = Ceci a été enregistré comme une réponse supplémentaire. La précédente est conservée.
page-earlier-stays = La réponse que vous avez envoyée plus tôt est toujours enregistrée. Pour la retirer, adressez-vous à la personne qui vous a envoyé ce formulaire.
page-saved-before = Vous avez enregistré des réponses pour terminer plus tard.
page-changes-not-saved = Ce que vous venez d’envoyer en diffère et n’a pas été enregistré.
page-removed = Cette réponse a été retirée
page-no-longer-counts = La personne responsable du formulaire a retiré votre réponse : elle ne compte plus et ne réserve aucune place.
page-not-stored = Vos réponses n’ont pas été enregistrées.
page-your-answers = Ce que vous avez saisi
page-report = Votre rapport
page-report-lasts = Ce lien dure autant que votre réponse. Toute personne qui le possède peut voir vos résultats.
page-all-scores = Tous vos scores
page-how-to-rank = Donnez un rang à chaque option, 1 pour la meilleure.
page-tap-to-rank = Ou touchez-les dans l’ordre.
page-untick-file = Décochez un fichier pour le retirer.
page-uploading = Envoi en cours…
page-invited-only = Ce formulaire est réservé aux personnes invitées
page-use-your-link = Ouvrez le lien de votre invitation.
page-anonymous = Ce formulaire est anonyme.
page-anonymity = Vos réponses sont conservées sans votre nom ni l’heure. Ses responsables ne voient que des totaux pour cinq personnes ou plus, et les réponses rédigées séparément du reste. Ce que vous écrivez est affiché mot pour mot : omettez tout ce qui pourrait vous identifier.
page-taking-part-is-known = Ils peuvent voir que vous avez participé, mais pas quelles réponses sont les vôtres.
page-unsubscribe = Se désabonner
page-unsubscribe-ask = Voulez-vous ne plus recevoir d’invitations, de rappels ni d’accusés de réception de ce serveur ?
page-unsubscribed = Votre désabonnement est enregistré
page-no-more-mail = Vous ne recevrez plus d’invitations, de rappels ni d’accusés de réception de ce serveur.
page-resubscribe = Se réabonner

mail-own-link = Ce lien vous est personnel et accepte une seule réponse. Merci de ne pas le transmettre.
mail-may-have-answered = Ce formulaire est anonyme : vous pouvez donc recevoir ce message même si vous venez de répondre.
mail-to-unsubscribe = Pour ne plus recevoir de tels messages :
mail-receipt-subject = Votre réponse à { $form }
mail-received = Votre réponse à « { $form } » a été enregistrée.
mail-your-report = Votre rapport, lisible par toute personne ayant ce lien :
mail-your-confirmation = Votre confirmation, lisible par toute personne ayant ce lien :
mail-not-you = Si ce n’était pas vous, quelqu’un d’autre a saisi votre adresse. Vous n’avez rien à faire.
