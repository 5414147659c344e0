/** As much of fontkit as TrueType in European scripts needs. Our bundles give this to pdfkit in place of the whole. */
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';

registerFormat(TTFFont);

export { create };
