// Policy blocks a whole Drive label by its id, or one choice in it as LABEL.FIELD.CHOICE. Google's ids hold no dots.

export const choiceId = (label: string, field: string, choice: string): string => `${label}.${field}.${choice}`;
