### What Formgate says to a respondent, in Spanish.
### answers.rs and pages.rs declare each message and its variables.

## What an answer must be

answer-required = Esta pregunta es obligatoria
answer-must-agree = Marque la casilla para continuar
answer-every-row = Responda a todas las filas
answer-no-such-field = El formulario no tiene ese campo
answer-not-a-row = { $given } no es una de las filas
answer-not-an-option = { $given } no es una de las opciones
answer-one-option = Elija una opción
answer-one-a-row = Elija una opción por fila
answer-fewest-ticks =
    { $count ->
        [one] Elija al menos { $count } opción
       *[other] Elija al menos { $count } opciones
    }
answer-most-ticks =
    { $count ->
        [one] Elija como máximo { $count } opción
       *[other] Elija como máximo { $count } opciones
    }
answer-text = Escriba un texto
answer-shortest =
    { $count ->
        [one] Use al menos { $count } carácter
       *[other] Use al menos { $count } caracteres
    }
answer-longest =
    { $count ->
        [one] Use como máximo { $count } carácter
       *[other] Use como máximo { $count } caracteres
    }
answer-email = Escriba una dirección de correo, como nombre@example.com
answer-phone = Escriba un teléfono de 5 a 15 dígitos
answer-url = Escriba una dirección web, como example.com
answer-number = Escriba un número, como 42 o 1,5
answer-too-many-digits = Use como máximo 15 dígitos
answer-two-numbers = { $given } puede significar { $whole } o { $decimal }: escriba uno de los dos
answer-lowest = Escriba { $min } o más
answer-highest = Escriba { $max } o menos
answer-date = Escriba una fecha válida como año-mes-día, por ejemplo { $example }
answer-time = Escriba una hora, como 14:30
answer-earliest = Escriba { $min } o posterior
answer-latest = Escriba { $max } o anterior
answer-taken = Esto ya se ha usado en otra respuesta
answer-option-full = No quedan plazas en { $label }

## The fixed wording of pages

page-marked-required = Las preguntas con * son obligatorias.
page-choose = Elija…
page-no-answer = Sin respuesta
page-other = Otro
page-which-other = Especifique
page-not-likely = Nada probable
page-very-likely = Muy probable
page-seats-left =
    { $count ->
        [one] Queda { $count } plaza
       *[other] Quedan { $count } plazas
    }
page-no-seats = Completo
page-number = Página { $page } de { $total }
page-next = Siguiente
page-back = Atrás
page-submit = Enviar
page-more-questions = Sus respuestas han añadido contenido a esta página
page-no-more-questions = No hay más preguntas. Su respuesta no se guarda hasta que la envíe.
page-error = Error:
page-not-saved-yet = Su respuesta aún no se ha guardado
page-send-again = Revise sus respuestas y envíelas de nuevo
page-try-later = Espere un poco y vuelva a intentarlo
page-leave-empty = Deje esto vacío
page-has-password = Este formulario tiene contraseña
page-sign-in = Inicie sesión para responder
page-not-let-in = Escriba la contraseña correcta para continuar
page-answers-kept = Sus respuestas se conservan y podrá enviarlas después.
page-email = Correo electrónico
page-password = Contraseña
page-continue = Continuar
page-thanks = Gracias
page-saved = Su respuesta se ha guardado.
page-another = Enviar otra respuesta
page-answered = Ya ha respondido
page-one-each = Este formulario admite una respuesta por persona y ya tiene la suya.
page-closed = Este formulario está cerrado
page-full = Este formulario está completo
page-not-open-yet = Este formulario aún no está abierto
page-opens = Se abre el { $time }.
page-closes = Este formulario se cierra el { $time }.
page-not-taking = No admite respuestas.
page-not-saved = La suya no se ha guardado. Vuelva atrás para ver lo que escribió.
page-important = Importante
page-out-of = { $score } de { $max }
page-not-scored = No hay respuestas suficientes para dar una puntuación.
page-lower-is-better = Una puntuación más baja es mejor.
page-higher-is-better = Una puntuación más alta es mejor.
page-your-score = Su puntuación
page-right = Correcto
page-wrong = Incorrecto
page-right-answer = Respuesta correcta: { $answer }
