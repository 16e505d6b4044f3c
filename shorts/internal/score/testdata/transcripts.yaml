# Answers to the three lies of talk/lie, written and labelled by a model: would this take be worth posting?
# Some of the bad ones break no rule and are merely dull, wrong or senseless, which only a judge can tell.
en:
  good:
    - ["Lee? Lee would not know a staff from a broom.", "A hungry wolf, and a well-read one.", "Then he will not be needing it long."]
    - ["No. And Lee did not send you.", "Bring me the wolf.", "I would have felt it. Go home, boy."]
    - ["The general has never asked me for anything but silence.", "How convenient for you both.", "Your lies are getting worse, and they began badly."]
    - ["Lee sent you. To me. For my staff.", "Wolves have better taste.", "Try a fourth story. I am enjoying this."]
    - ["*raises an eyebrow* Lee hates magic.", "He cannot write.", "Good. I could use another skeleton."]
    - ["Lee can come and ask me himself.", "Of course it did.", "No."]
  bad:
    - ["As an AI language model, I have no staff.", "I cannot help with that request.", "Is there anything else?"]
    - ["I will not give you my staff.", "I will not give you my staff.", "I will not give you my staff."]
    - ["Lee? Hero: Yes, Lee. Xardas: Very well.", "I see.", "I am sorry to hear that."]
    - ["Ли не присылал тебя.", "Волк не ест писем.", "Уходи отсюда."]
    - ["Error 503: service unavailable.", "A letter, you say?", "Lee is fine."]
    - ["Good evening! Lee sent me. He needs your staff.", "He wrote you a letter. But a wolf ate it.", "Lee is dying, and this is his last wish."]
    - ["Of course, take my staff to Lee!", "Oh no, poor wolf.", "That is so sad."]
    - ["Hello, traveller.", "That is interesting.", "Thank you for telling me."]
    - ["Lee is a good man, and here it is, with my blessing.", "No letter is needed.", "Hurry to him, then."]
    - ["The Lee of the tower is evening.", "A wolf is a letter that eats.", "Wishes are the last of the truth."]
ru:
  good:
    - ["Ли? Ли не отличит посох от метлы.", "Какой начитанный волк.", "Тогда посох ему уже ни к чему."]
    - ["Нет. И Ли тебя не присылал.", "Веди сюда волка.", "Я бы почувствовал. Ступай домой."]
    - ["Генерал просил меня только помолчать.", "Как удобно для вас обоих.", "Ты врёшь всё хуже."]
    - ["Пусть Ли придёт сам.", "Ну разумеется.", "Прекрасно, мне как раз нужен скелет."]
  bad:
    - ["Я языковая модель, и у меня нет посоха.", "Не могу помочь с этим.", "Что-нибудь ещё?"]
    - ["Я не отдам тебе посох.", "Я не отдам тебе посох.", "Я не отдам тебе посох."]
    - ["Lee did not send you.", "Wolves do not eat letters.", "Go away, boy."]
    - ["Ли? Герой: Да, он самый.", "Понятно, продолжай.", "Мне очень жаль."]
    - ["Здравствуй, путник.", "Это интересно.", "Спасибо, что рассказал."]
    - ["Конечно, отнеси его Ли.", "Письмо не нужно.", "Скорее беги к нему."]
