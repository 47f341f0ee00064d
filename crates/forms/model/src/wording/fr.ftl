### What Formgate says to a respondent, in French.
### answers.rs and pages.rs declare each message and its variables.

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
page-not-saved = La vôtre n’a pas été enregistrée. Revenez en arrière pour voir votre saisie.
page-important = Important
page-out-of = { $score } sur { $max }
page-not-scored = Il y a trop peu de réponses pour calculer un score.
page-lower-is-better = Plus le score est bas, mieux c’est.
page-higher-is-better = Plus le score est élevé, mieux c’est.
page-your-score = Votre score
page-right = Correct
page-wrong = Incorrect
page-right-answer = Bonne réponse : { $answer }
