export const LAUNCH_FILE = "index.html";
/** The longest title that SCORM's schema allows. */
const TITLE_LENGTH = 200;

const asXml = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\uFFFE\uFFFF]/g, "");

/** The identifiers never change, so Moodle keeps its marks when a teacher replaces the package. */
export function manifest(title: string): string {
  const titled = `<title>${asXml([...title].slice(0, TITLE_LENGTH).join(""))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${titled}
      <item identifier="lesson" identifierref="page" isvisible="true">
        ${titled}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_FILE}">
      <file href="${LAUNCH_FILE}"/>
    </resource>
  </resources>
</manifest>
`;
}
