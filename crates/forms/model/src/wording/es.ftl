### What Formgate says to a respondent, in Spanish.
### answers.rs, pages.rs and mail.rs declare each message and its variables.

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
answer-which-other = Ha elegido { $label }: indique cuál
answer-broken-link = Este enlace está incompleto. Abra el enlace que recibió
answer-ranked-twice = Asigne un puesto distinto a cada opción
answer-fewest-ranked =
    { $count ->
        [one] Ordene al menos { $count } opción
       *[other] Ordene al menos { $count } opciones
    }
answer-most-ranked =
    { $count ->
        [one] Ordene como máximo { $count } opción
       *[other] Ordene como máximo { $count } opciones
    }
answer-file = Suba primero el archivo y envíe después la referencia que reciba
answer-file-kinds = Use uno de estos tipos de archivo: { $kinds }
answer-file-size = Use un archivo de { $size } MB como máximo
answer-file-empty = El archivo está vacío
answer-file-gone = { $name } ya no está disponible. Añádalo de nuevo
answer-file-failed = El archivo no se ha guardado. Espere un poco y añádalo de nuevo
answer-no-room = Este formulario no tiene espacio para más archivos. Avise a quien se lo envió
answer-fewest-files =
    { $count ->
        [one] Añada al menos { $count } archivo
       *[other] Añada al menos { $count } archivos
    }
answer-most-files =
    { $count ->
        [one] Añada como máximo { $count } archivo
       *[other] Añada como máximo { $count } archivos
    }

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
page-not-saved = La suya no se ha guardado.
page-important = Importante
page-out-of = { $score } de { $max }
page-not-scored = No hay respuestas suficientes para dar una puntuación.
page-lower-is-better = Una puntuación más baja es mejor.
page-higher-is-better = Una puntuación más alta es mejor.
page-your-score = Su puntuación
page-right = Correcto
page-wrong = Incorrecto
page-right-answer = Respuesta correcta: { $answer }
page-not-sent = No se ha enviado. Compruebe su conexión e inténtelo de nuevo. Sus respuestas siguen aquí y nunca se guardan dos veces.
page-answers-back = Sus respuestas siguen como las dejó.
page-carry-on = Ir a donde lo dejó
page-start-again = Empezar de nuevo
page-form-changed = Este formulario ha cambiado desde que empezó. Revise sus respuestas.
page-finish-later = Guardar y terminar más tarde
page-kept-for-later = Sus respuestas están guardadas, pero aún no se han enviado
page-keep-link = Copie o guarde este enlace para terminar en cualquier dispositivo, hasta el { $date }. Quien lo tenga podrá ver sus respuestas.
page-delete-kept = Borrar estas respuestas
page-link-ended = Este enlace ya no funciona
page-already-in = Su respuesta ya se había recibido. No se ha guardado dos veces.
page-sent-before = Esta respuesta ya se ha recibido. Si la cambia y la envía de nuevo, se conservarán las dos.
page-saved-as-another = Se ha guardado como una respuesta adicional. La anterior se conserva.
page-earlier-stays = La respuesta que envió antes sigue guardada. Para retirarla, diríjase a quien le envió este formulario.
page-saved-before = Guardó algunas respuestas para terminar más tarde.
page-changes-not-saved = Lo que acaba de enviar es distinto y no se ha guardado.
page-removed = Esta respuesta se ha retirado
page-no-longer-counts = La persona responsable del formulario ha retirado su respuesta, así que ya no cuenta ni reserva plaza.
page-not-stored = Sus respuestas no se han guardado.
page-your-answers = Lo que ha escrito
page-report = Su informe
page-report-lasts = Este enlace dura tanto como su respuesta. Quien lo tenga podrá ver sus resultados.
page-all-scores = Todas sus puntuaciones
page-how-to-rank = Asigne un puesto a cada opción: 1 es la mejor.
page-tap-to-rank = O tóquelas por orden.
page-untick-file = Desmarque un archivo para quitarlo.
page-uploading = Subiendo…
page-invited-only = Este formulario es solo para personas invitadas
page-use-your-link = Abra el enlace de su invitación.
page-anonymous = Este formulario es anónimo.
page-anonymity = Sus respuestas se guardan sin su nombre ni la hora. Quien lo gestiona solo ve totales de cinco personas o más, y las respuestas escritas separadas del resto. Lo que escriba se muestra tal cual, así que omita todo lo que pueda identificarle.
page-taking-part-is-known = Quien lo gestiona puede ver que usted participó, pero no cuáles son sus respuestas.
page-unsubscribe = Darse de baja
page-unsubscribe-ask = ¿Quiere dejar de recibir invitaciones, recordatorios y confirmaciones de este servidor?
page-unsubscribed = Se ha dado de baja
page-no-more-mail = No recibirá más invitaciones, recordatorios ni confirmaciones de este servidor.
page-resubscribe = Volver a suscribirse

mail-own-link = El enlace es solo suyo y admite una respuesta. Por favor, no lo reenvíe.
mail-may-have-answered = Este formulario es anónimo, así que puede recibir este mensaje aunque acabe de responder.
mail-to-unsubscribe = Para no recibir más correos como este:
mail-receipt-subject = Su respuesta a { $form }
mail-received = Su respuesta a «{ $form }» se ha guardado.
mail-your-report = Su informe, que puede leer cualquiera que tenga este enlace:
mail-your-confirmation = Su confirmación, que puede leer cualquiera que tenga este enlace:
mail-not-you = Si no fue usted, otra persona introdujo su dirección. No tiene que hacer nada.
