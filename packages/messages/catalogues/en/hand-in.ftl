who-heading = Who is playing?
who-go-on = Go on as { $name } ({ $played } of { $total })
who-else = Not { $name }?
who-needs-link = Somebody else? Open the homework's link to get your own try.
end-missed = Words to practise
hand-in-whose = The result of { $name }
hand-in-rename = Correct my name
hand-in-earlier = My earlier result
hand-in-outstanding = Your earlier result is still to be handed in
hand-in-show = Show this to your teacher, or share it.
hand-in-other = Another way to hand in
hand-in-leads =
    { $way ->
        [box] It goes to your teacher's box at { $name }.
        [form] This opens a form at { $name }, with your result filled in. Send the form to finish.
       *[mail] This opens a mail to { $name }, with your result in it. Send the mail to finish.
    }
hand-in-delivery =
    { $delivery ->
        [sending] Sending…
        [arrived] Handed in. Your result has arrived.
        [waiting] Your result has not arrived yet. It is kept here, and is sent when this game is open and can reach the box.
        [unkept] Your result has not arrived yet. Keep this page open, and it is sent as soon as it can reach the box.
       *[refused] Your result has not arrived, because the box is closed or full. Tell your teacher.
    }
hand-in-bad-link = This link is cut short or damaged. Copy the whole of it.
homework-handing-in = Handing in
homework-way =
    { $way ->
        [box] Results go to this homework's box at { $name }, and your class report collects them.
        [form] Hand in opens your form at { $name }. Drop its spreadsheet on the class report.
        [mail] Hand in opens a mail to { $name }. Drop or paste the mails on the class report.
       *[none] Each pupil gets a QR code to show you, and can share the result.
    }
homework-own-way = Use a form or a mail address
homework-address = Form link or mail address
homework-address-hint = In Google or Microsoft Forms, get a pre-filled link with the word RESULT as the answer.
box-open = Open the box
box-needs-key = This server gives a homework a box only with its host key.
box-unopened = The server could not open a box for this homework, so pupils cannot hand in there yet.
box-uncollected = The results that are waiting at { $name } could not be collected. This page keeps trying.
hand-in-bad-address = "{ $address }" is neither a link that starts with https:// nor a mail address.
hand-in-no-place = "{ $address }" has no place for the result. Put the word RESULT where it belongs.
hand-in-too-long = The address for handing in is too long. The most characters that it may have is { $max }.
bad-site = The site "{ $site }" is not a web address such as https://example.org/hangman/.
