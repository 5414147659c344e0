import { describe, expect, test } from 'vitest';
import { optionsWith, paper } from '../../tests/support/axe-man.ts';
import { contextFor } from '../../tests/support/drawings.ts';
import { faultsOf, layOut, sheetsOf } from '../../tests/support/track.ts';

describe.each(['snake', 'spiral'])('a %s', (layout) => {
  test.each(['a4', 'letter'])('fills its sheets of %s at every length up to 120', (name) => {
    const context = contextFor({ paper: paper(name) });
    for (let length = 6; length <= 120; length++) {
      const options = optionsWith({ length, layout });
      const route = layOut(options, context);
      const covered = route.spaces.reduce((sum, { width, height }) => sum + width * height, 0);
      const { width, height } = context.areas.upright;
      expect(faultsOf(options, context, route)).toEqual([]);
      expect(covered / (sheetsOf(route) * width * height), `length ${length}`).toBeGreaterThan(
        length < 12 ? 0.2 : 0.25,
      );
      if (length <= 36) expect(sheetsOf(route), `length ${length}`).toBe(1);
    }
  });
});
