/** A task in a link of version 1. Such links stay in pupils' hands, so it must always open. */
export const firstLink = [
  "1",
  "eJxVjk0KwjAUhK9SnpsWSqoLN6V24zGMSKopDSYvoXniH9249RQewqV3aG9k6kLobuCb-Zg7oDAScjgLrT2kUCstPeSbOzhBTQAk_JGRNTrAvUWSSIFDbVsjKFpFC46kSMsQORRV2b-GR__uP8OzyKqSA0cjLjuvbmNjyRG69O_2JEiaYGTmMNWv7QkpokZGhSp_34pMlWwytvpEyiJz1-nWtQoptk5iPE9YK8UhTth-FMYcZhySZHyx7b67HFci",
];
