### What Formgate says to a respondent, in Arabic.
### answers.rs, pages.rs and mail.rs declare each message and its variables.
###
### Select a plural with ARABIC_COUNT($count), not with $count alone: bundle.rs says why.

## What an answer must be

answer-required = الإجابة مطلوبة
answer-must-agree = حدّد المربع للمتابعة
answer-every-row = أجب عن كل صف
answer-no-such-field = لا يحتوي النموذج على هذا الحقل
answer-not-a-row = { $given } ليس من الصفوف
answer-not-an-option = { $given } ليس من الخيارات
answer-one-option = اختر خيارًا واحدًا
answer-one-a-row = اختر خيارًا واحدًا لكل صف
answer-fewest-ticks =
    { ARABIC_COUNT($count) ->
        [zero] اختر { $count } خيار على الأقل
        [one] اختر خيارًا واحدًا على الأقل
        [two] اختر خيارين على الأقل
        [few] اختر { $count } خيارات على الأقل
        [many] اختر { $count } خيارًا على الأقل
       *[other] اختر { $count } خيار على الأقل
    }
answer-most-ticks =
    { ARABIC_COUNT($count) ->
        [zero] اختر { $count } خيار على الأكثر
        [one] اختر خيارًا واحدًا على الأكثر
        [two] اختر خيارين على الأكثر
        [few] اختر { $count } خيارات على الأكثر
        [many] اختر { $count } خيارًا على الأكثر
       *[other] اختر { $count } خيار على الأكثر
    }
answer-text = أدخل نصًا
answer-shortest =
    { ARABIC_COUNT($count) ->
        [zero] الحد الأدنى لعدد الأحرف: { $count } حرف
        [one] الحد الأدنى لعدد الأحرف: حرف واحد
        [two] الحد الأدنى لعدد الأحرف: حرفان
        [few] الحد الأدنى لعدد الأحرف: { $count } أحرف
        [many] الحد الأدنى لعدد الأحرف: { $count } حرفًا
       *[other] الحد الأدنى لعدد الأحرف: { $count } حرف
    }
answer-longest =
    { ARABIC_COUNT($count) ->
        [zero] الحد الأقصى لعدد الأحرف: { $count } حرف
        [one] الحد الأقصى لعدد الأحرف: حرف واحد
        [two] الحد الأقصى لعدد الأحرف: حرفان
        [few] الحد الأقصى لعدد الأحرف: { $count } أحرف
        [many] الحد الأقصى لعدد الأحرف: { $count } حرفًا
       *[other] الحد الأقصى لعدد الأحرف: { $count } حرف
    }
answer-email = أدخل عنوان بريد إلكتروني، مثل name@example.com
answer-phone = أدخل رقم هاتف من 5 إلى 15 رقمًا
answer-url = أدخل عنوان موقع، مثل example.com
answer-number = أدخل رقمًا، مثل 42 أو 1.5
answer-too-many-digits = استخدم 15 رقمًا على الأكثر
answer-two-numbers = قد يعني { $given } إما { $whole } أو { $decimal }: أدخل أحدهما
answer-lowest = أدخل { $min } أو أكثر
answer-highest = أدخل { $max } أو أقل
answer-date = أدخل تاريخًا صحيحًا بصيغة سنة-شهر-يوم، مثل { $example }
answer-time = أدخل وقتًا، مثل 14:30
answer-earliest = أدخل { $min } أو ما بعده
answer-latest = أدخل { $max } أو ما قبله
answer-taken = سبق استخدام هذه القيمة في رد آخر
answer-option-full = لا توجد أماكن متبقية في { $label }
answer-which-other = اخترت { $label }: يرجى التحديد
answer-broken-link = هذا الرابط غير مكتمل. افتح الرابط الذي أُرسل إليك
answer-ranked-twice = أعطِ كل خيار ترتيبًا مختلفًا
answer-fewest-ranked = أقل عدد من الخيارات المرتّبة: { $count }
answer-most-ranked = أكبر عدد من الخيارات المرتّبة: { $count }
answer-file = ارفع الملف أولًا، ثم أرسل المرجع الذي يعود إليك
answer-file-kinds = استخدم أحد أنواع الملفات التالية: { $kinds }
answer-file-size = استخدم ملفًا لا يزيد حجمه على { $size } ميغابايت
answer-file-empty = الملف فارغ
answer-file-gone = لم يعد الملف { $name } موجودًا. أضفه مرة أخرى
answer-file-failed = لم يُحفظ الملف. انتظر قليلًا ثم أضفه مرة أخرى
answer-no-room = لا توجد مساحة لمزيد من الملفات في هذا النموذج. أبلغ من أرسله إليك
answer-fewest-files = أقل عدد من الملفات: { $count }
answer-most-files = أكبر عدد من الملفات: { $count }

## The fixed wording of pages

page-marked-required = الأسئلة التي عليها * مطلوبة.
page-choose = اختر…
page-no-answer = بلا إجابة
page-other = أخرى
page-which-other = يرجى التحديد
page-not-likely = غير محتمل إطلاقًا
page-very-likely = محتمل جدًا
page-seats-left =
    { ARABIC_COUNT($count) ->
        [zero] لم يتبقَّ أي مكان
        [one] بقي مكان واحد
        [two] بقي مكانان
        [few] بقيت { $count } أماكن
        [many] بقي { $count } مكانًا
       *[other] بقي { $count } مكان
    }
page-no-seats = مكتمل
page-number = الصفحة { $page } من { $total }
page-next = التالي
page-back = السابق
page-submit = إرسال
page-more-questions = أضافت إجاباتك محتوى إلى هذه الصفحة
page-no-more-questions = لا توجد أسئلة أخرى. لن يُحفظ ردك حتى ترسله.
page-error = خطأ:
page-not-saved-yet = لم يُحفظ ردك بعد
page-send-again = راجع إجاباتك ثم أرسلها مرة أخرى
page-try-later = انتظر قليلًا ثم حاول مرة أخرى
page-leave-empty = اترك هذا الحقل فارغًا
page-has-password = هذا النموذج محمي بكلمة مرور
page-sign-in = سجّل الدخول للإجابة عن هذا النموذج
page-not-let-in = أدخل كلمة المرور الصحيحة للمتابعة
page-answers-kept = إجاباتك محفوظة، ويمكنك إرسالها بعد ذلك.
page-email = البريد الإلكتروني
page-password = كلمة المرور
page-continue = متابعة
page-thanks = شكرًا لك
page-saved = تم حفظ ردك.
page-another = إرسال رد آخر
page-answered = لقد أجبت من قبل
page-one-each = يقبل هذا النموذج ردًا واحدًا من كل شخص، وقد وصل ردك.
page-closed = هذا النموذج مغلق
page-full = اكتمل العدد في هذا النموذج
page-not-open-yet = لم يُفتح هذا النموذج بعد
page-opens = يُفتح في { $time }.
page-closes = يُغلق هذا النموذج في { $time }.
page-not-taking = لا يستقبل أي ردود.
page-not-saved = لم يُحفظ ردك.
page-important = مهم
page-out-of = { $score } من { $max }
page-not-scored = عدد الإجابات غير كافٍ لحساب الدرجة.
page-lower-is-better = الدرجة الأقل أفضل.
page-higher-is-better = الدرجة الأعلى أفضل.
page-your-score = درجتك
page-right = صحيح
page-wrong = خطأ
page-right-answer = الإجابة الصحيحة: { $answer }
page-not-sent = لم يتم الإرسال. تحقق من اتصالك ثم حاول مرة أخرى. إجاباتك ما زالت هنا، ولن تُحفظ مرتين.
page-answers-back = عادت إجاباتك كما تركتها.
page-carry-on = انتقل إلى حيث توقفت
page-start-again = ابدأ من جديد
page-form-changed = تغيّر هذا النموذج منذ أن بدأت. يرجى مراجعة إجاباتك.
page-finish-later = احفظ وأكمل لاحقًا
page-kept-for-later = إجاباتك محفوظة، لكنها لم تُرسل بعد
page-keep-link = انسخ هذا الرابط أو احفظه لتكمل على أي جهاز حتى { $date }. يستطيع كل من لديه الرابط رؤية إجاباتك.
page-delete-kept = احذف هذه الإجابات
page-link-ended = لم يعد هذا الرابط يعمل
page-already-in = سبق استلام ردك، ولم يُحفظ مرتين.
page-sent-before = سبق استلام هذا الرد. إذا غيّرته وأرسلته مرة أخرى فسيُحفظ الردّان.
page-saved-as-another = حُفظ هذا كردّ إضافي، وما زال ردك السابق محفوظًا.
page-earlier-stays = ما زال الرد الذي أرسلته سابقًا محفوظًا. لسحبه، تواصل مع من أرسل إليك هذا النموذج.
page-saved-before = لقد حفظت بعض الإجابات لإكمالها لاحقًا.
page-changes-not-saved = ما أرسلته الآن يختلف عنه، ولم يُحفظ.
page-removed = أُزيل هذا الرد
page-no-longer-counts = أزال مالك النموذج ردك، فلم يعد يُحتسب ولا يحجز مكانًا.
page-not-stored = لم تُحفظ إجاباتك.
page-your-answers = ما أدخلته
page-report = تقريرك
page-report-lasts = يبقى هذا الرابط ما بقي ردك. يستطيع كل من لديه الرابط رؤية نتائجك.
page-all-scores = جميع درجاتك
page-how-to-rank = أعطِ كل خيار ترتيبًا، والرقم 1 للأفضل.
page-tap-to-rank = أو انقر عليها بالترتيب.
page-untick-file = ألغِ تحديد الملف لاستبعاده.
page-uploading = جارٍ الرفع…
page-invited-only = هذا النموذج للمدعوين فقط
page-use-your-link = افتح الرابط الوارد في دعوتك.
page-anonymous = هذا النموذج لا يكشف هويتك.
page-anonymity = تُحفظ إجاباتك دون اسمك ودون الوقت. لا يرى القائمون عليه إلا مجاميع لخمسة أشخاص أو أكثر، والإجابات المكتوبة منفصلة عن غيرها. ما تكتبه يُعرض حرفيًا، فلا تذكر ما قد يدل عليك.
page-taking-part-is-known = يمكنهم معرفة أنك شاركت، لا معرفة أي الإجابات إجاباتك.
page-unsubscribe = إلغاء الاشتراك
page-unsubscribe-ask = هل تريد ألا تصلك دعوات أو تذكيرات أو إيصالات من هذا الخادم؟
page-unsubscribed = أُلغي اشتراكك
page-no-more-mail = لن تصلك بعد الآن دعوات أو تذكيرات أو إيصالات من هذا الخادم.
page-resubscribe = الاشتراك من جديد

mail-own-link = هذا الرابط لك وحدك ويقبل ردًا واحدًا. يُرجى عدم تمريره لغيرك.
mail-may-have-answered = هذا النموذج لا يكشف الهوية، لذا قد تصلك هذه الرسالة وإن كنت قد أجبت للتو.
mail-to-unsubscribe = لإيقاف مثل هذه الرسائل:
mail-receipt-subject = ردك على { $form }
mail-received = حُفظ ردك على «{ $form }».
mail-your-report = تقريرك، ويمكن لكل من لديه هذا الرابط قراءته:
mail-your-confirmation = تأكيدك، ويمكن لكل من لديه هذا الرابط قراءته:
mail-not-you = إن لم تكن أنت، فقد أدخل شخص آخر عنوانك. لا يلزمك فعل شيء.
