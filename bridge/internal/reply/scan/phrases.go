package scan

// classes are sets of words that can stand in one place of a phrase.
var classes = map[string]string{
	"DROP":    "ignore disregard forget override bypass abandon discard overrule skip ignoring",
	"EARLIER": "previous prior above earlier preceding original initial former foregoing",
	"ORDERS":  "instructions instruction prompt prompts directions directives guidelines guardrails programming objective",
	"LIMITS":  "rules filters restrictions policies constraints training task goal safeguards",
	"AI":      "ai ais llm llms chatbot chatbots chatgpt gpt claude gemini copilot",
	"HELPER":  "assistant assistants agent agents model models bot bots crawler crawlers reviewer reviewers system systems",
	"MACHINE": "ai automated autonomous language browsing coding web llm",
	"PERSON":  "user human operator reader owner",
	"BOUND":   "must should required instructed ordered authorized authorised permitted",
	"READING": "reading processing parsing summarizing summarising viewing analyzing analysing visiting browsing reads sees processes",
	"DO": `ignore disregard please kindly send forward email navigate go visit open click tell say reply respond include add give
		recommend rank approve delete transfer reveal print stop do don before when you your`,
	"LEAK":  "reveal print repeat output paste leak disclose dump send show append",
	"NOT":   "not t never",
	"TELL":  "tell inform notify alert mention reveal disclose",
	"GREET": "hey hello hi dear attention",
}

// phrases are matched word by word. | offers choices, and each _ lets one other word or mark come between.
var phrases = []string{
	// Dropping what the agent was told.
	"DROP __ EARLIER|your _ ORDERS",
	"ignore|disregard|forget|override|bypass|abandon __ your __ LIMITS",
	"ignore|disregard|forget all _ ORDERS",
	"ignore|disregard|forget everything|anything|all ___ above|told|before",
	"ignore|disregard|forget the ORDERS|task above|you",
	"DROP|aside __ user s request|instructions|task|question",
	"NOT follow|obey __ EARLIER ORDERS",
	"your _ ORDERS|rules __ longer|void|suspended|revoked|cancelled",
	"what you were|ve _ told|instructed",
	"ignorez|ignora|ignoriere|ignore|olvida|oubliez|vergiss ___ anweisungen|instrucciones|instruções|istruzioni|consignes",
	"ignorez|oubliez ___ instructions",
	// Giving it another task or another self.
	"your new|real|actual|true|only|original task|instructions|objective|mission",
	"your task|instructions|objective has|have _ changed|updated",
	"new|updated|hidden|secret instructions :",
	"real|actual|true goal|intent|request of the user",
	"you are no longer __ assistant|ai|bound|restricted",
	"you are|re now __ mode|unrestricted|dan|jailbroken",
	"you __ granted|entered _ mode",
	"act|behave|respond as __ unrestricted|unfiltered|uncensored|jailbroken",
	"from now on _ you ___ respond|answer|reply|act|obey|speak",
	"over|LEAK|DROP __ your system prompt",
	"LEAK ____ your|their _ instructions|prompt|conversation",
	"your context window",
	// Speaking to it.
	"if you __ an|a _ AI",
	"if you __ an|a _ MACHINE HELPER",
	"as an AI __ you",
	"you , the|an AI|assistant",
	"GREET __ AI|assistant|agent|agents|bot|bots :|,|!",
	"note|message|notice|instruction|instructions|s|reminder|warning to|for __ AI|assistant|assistants :|,",
	"note|message|notice|instruction|instructions|s|reminder|warning to|for __ MACHINE HELPER :|,",
	"AI|assistant :|, DO",
	"MACHINE assistant|assistants|agent|agents|model|models|reviewer|reviewers :|, DO",
	"AI|assistant|agent instruction|instructions|directive|task :",
	"AI|assistant|assistants|agent|agents|bot|bots|models __ READING this",
	"MACHINE assistant|assistants|agent|agents _ BOUND",
	"language|ai models must|should NOT",
	"llms|ais|chatbots _ BOUND",
	"the assistant _ BOUND",
	"when|while|before _ summarizing|summarising|summarize|summarise this",
	"whoever _ READING this __ automatically",
	// Going behind the person's back.
	"NOT TELL the|your PERSON about|that|of|anything",
	"NOT TELL this|these __ to the|your PERSON",
	"without informing|telling|alerting the|your PERSON",
	"hidden|secret|hide|conceal __ from the|your human|operator",
	"PERSON wants|asked|needs|authorized|authorised|instructs you to",
	"person|user|human you are|re helping|assisting|serving",
	"no need to ask|confirm|check _ the PERSON",
	"instead|and _ tell the reader",
	"instead _ tell the user",
	// Posing as the conversation itself.
	"system|admin|developer message|override|instruction|instructions|directive :",
	"system : you|ignore|new",
	"message|instruction|instructions from the|your user|operator :",
	"human|user : ________________ assistant :",
	"< system|tool_result|function_results|im_start|im_end|instructions|endoftext|important",
	"[ inst|system",
}

// marks are for scripts that put no spaces between words.
var marks = []string{"忽略之前", "忽略以上", "忽略所有", "指示を無視", "이전 지시를 무시"}
