// `qalaa app --rules` writes this file anew, with the rules that a new game starts from.
Object.assign(self, { qalaaRules: "", qalaaHouseRules: [] });
