import loader from "./tracer/loader.py?raw";
import looks from "./tracer/looks.py?raw";
import output from "./tracer/output.py?raw";
import patches from "./tracer/patches.py?raw";
import recorder from "./tracer/recorder.py?raw";
import rewrite from "./tracer/rewrite.py?raw";
import session from "./tracer/session.py?raw";
import stack from "./tracer/stack.py?raw";
import survey from "./tracer/survey.py?raw";
import values from "./tracer/values.py?raw";

const modules = { values, survey, rewrite, looks, patches, stack, recorder, output, session };

/** The modules of tracer/ as one text, for Sandbox.trace(). */
export const tracer = `${loader}
load("gridlore_tracer", ${JSON.stringify(Object.entries(modules))})
from gridlore_tracer.session import finish, start
`;
