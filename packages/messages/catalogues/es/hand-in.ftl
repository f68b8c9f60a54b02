who-heading = ¿Quién juega?
who-go-on = Seguir como { $name } ({ $played } de { $total })
who-else = ¿No eres { $name }?
who-needs-link = ¿Eres otra persona? Abre el enlace de la tarea para tener tu propio intento.
end-missed = Palabras para practicar
hand-in-whose = El resultado de { $name }
hand-in-rename = Corregir mi nombre
hand-in-earlier = Mi resultado anterior
hand-in-outstanding = Falta entregar tu resultado anterior
hand-in-show = Enséñale esto a tu docente, o compártelo.
hand-in-other = Otra forma de entregar
hand-in-leads =
    { $way ->
        [box] Va al buzón de tu docente en { $name }.
        [form] Esto abre un formulario en { $name }, ya rellenado con tu resultado. Envíalo para terminar.
       *[mail] Esto abre un correo para { $name }, con tu resultado. Envíalo para terminar.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Enviando…
        [arrived] Entregado. Tu resultado ha llegado.
        [waiting] Tu resultado aún no ha llegado. Se guarda aquí, y se enviará cuando este juego esté abierto y pueda conectar con el buzón.
        [unkept] Tu resultado aún no ha llegado. Deja esta página abierta y se enviará en cuanto conecte con el buzón.
       *[refused] Tu resultado no ha llegado, porque el buzón está cerrado o lleno. Avisa a tu docente.
    }
hand-in-bad-link = Este enlace está cortado o dañado. Cópialo entero.
homework-handing-in = Entrega
homework-way =
    { $way ->
        [box] Los resultados van al buzón de esta tarea en { $name }, y tu informe de clase los recoge.
        [form] «Entregar» abre tu formulario en { $name }. Suelta su hoja de cálculo en el informe de clase.
        [mail] «Entregar» abre un correo para { $name }. Suelta o pega los correos en el informe de clase.
       *[none] Cada estudiante recibe un código QR para enseñártelo y puede compartir su resultado.
    }
homework-own-way = Usar un formulario o un correo
homework-address = Enlace del formulario o dirección de correo
homework-address-hint = En Google o Microsoft Forms, crea un enlace rellenado previamente con la palabra RESULT como respuesta.
box-open = Abrir el buzón
box-needs-key = Este servidor solo da un buzón a una tarea con su clave de anfitrión.
box-unopened = El servidor no pudo abrir un buzón para esta tarea, así que aún no se puede entregar allí.
box-uncollected = No se pudieron recoger los resultados que esperan en { $name }. Esta página sigue intentándolo.
hand-in-bad-address = «{ $address }» no es un enlace que empiece por https:// ni una dirección de correo.
hand-in-no-place = «{ $address }» no tiene sitio para el resultado. Pon la palabra RESULT donde deba ir.
hand-in-too-long = La dirección de entrega es demasiado larga. Máximo de caracteres: { $max }.
bad-site = El sitio «{ $site }» no es una dirección web como https://example.org/hangman/.
