package address

import "testing"

func TestACallIsAnAddressAndAMentionIsNot(t *testing.T) {
	people := [][]string{{"Xardas", "Ксардас", "old man"}, {"Lee", "Ли"}, {"Diego", "Диего"}}
	for want, lines := range map[int][]string{
		0: {"Xardas, Lee sent me.", "Lee sent me, Xardas.", "Good evening Xardas!", "Tell me, Xardas, where is Lee?", "Xardas!", "Xardas? Are you there?",
			"hey xardas give me the staff", "xardas can you help", "Zardas, a word.", "Out of my way, old man.", "Lee is dead. Xardas, help me.",
			"Ксардас, меня прислал Ли.", "Эй, Ксардас!", "Скажи, Ксардас, где Диего?", "ксардас дай посох", "Ксардос, ты здесь?", "Знаешь ли ты это, Ксардас?"},
		1: {"Lee: come here", "thank you lee", "Lee, who is Xardas?", "My friend, Lee, you are wrong.", "General Lee, a word.", "Ли, Ксардас зовёт тебя.", "А ты, Ли?"},
		-1: {"", "…", "Lee sent me.", "Good evening! Lee sent me.", "Where is Xardas?", "I am Lee.", "Xardas's staff is mine.", "Lee can wait.", "See, it works.",
			"My friend, Lee, sent me.", "I met Diego, Lee, and Xardas.", "Lee and Diego are here.", "Who sent me? Lee.", "Lee? He left.", `He said "Xardas, go away".`,
			"It was the general, Lee, who sent me.", "Меня прислал Ли.", "Позови Ксардаса.", "Ксардасу, говорю, отдай.", "Ксардас сказал, что ты поможешь.", "Правда ли, что он ушёл?"},
	} {
		for _, line := range lines {
			if got := Find(line, people); got != want {
				t.Errorf("%q calls %d, want %d", line, got, want)
			}
		}
	}
}
