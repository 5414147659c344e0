import t22 from './catalogue/en/axe-man.json';
import t3 from './catalogue/en/cli.json';
import t0 from './catalogue/en/common.json';
import t9 from './catalogue/en/components.json';
import t17 from './catalogue/en/design.json';
import t5 from './catalogue/en/faults.json';
import t4 from './catalogue/en/files.json';
import t24 from './catalogue/en/footsteps.json';
import t25 from './catalogue/en/footsteps-parts.json';
import t23 from './catalogue/en/here-comes-the-fox.json';
import t8 from './catalogue/en/kit.json';
import t18 from './catalogue/en/offline.json';
import t1 from './catalogue/en/options.json';
import t15 from './catalogue/en/play.json';
import t12 from './catalogue/en/playtest.json';
import t7 from './catalogue/en/print.json';
import t2 from './catalogue/en/print-options.json';
import t19 from './catalogue/en/race.json';
import t21 from './catalogue/en/race-faults.json';
import t20 from './catalogue/en/race-rules.json';
import t11 from './catalogue/en/records.json';
import t6 from './catalogue/en/rules.json';
import t13 from './catalogue/en/site.json';
import t14 from './catalogue/en/studio.json';
import t10 from './catalogue/en/track.json';
import t26 from './catalogue/en/walk-like-an-egyptian.json';
import t27 from './catalogue/en/walk-like-an-egyptian-parts.json';
import t16 from './catalogue/en/workshop.json';
import { OUR_LANGUAGE, type Say, sayIn, type TopicFile } from './say.ts';

const FILES: Readonly<Record<string, TopicFile>> = {
  common: t0,
  options: t1,
  'print-options': t2,
  cli: t3,
  files: t4,
  faults: t5,
  rules: t6,
  print: t7,
  kit: t8,
  components: t9,
  track: t10,
  records: t11,
  playtest: t12,
  site: t13,
  studio: t14,
  play: t15,
  workshop: t16,
  design: t17,
  offline: t18,
  race: t19,
  'race-rules': t20,
  'race-faults': t21,
  'axe-man': t22,
  'here-comes-the-fox': t23,
  footsteps: t24,
  'footsteps-parts': t25,
  'walk-like-an-egyptian': t26,
  'walk-like-an-egyptian-parts': t27,
};

export const english: Say = sayIn(OUR_LANGUAGE, (topic) => FILES[topic]);
