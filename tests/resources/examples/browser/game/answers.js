/** The same line, judged on the exported level and on the level itself. */
export function answers(Navigation) {
    const files = [new URL("./level.cairnnav", import.meta.url), new URL("./level.cairn", import.meta.url)];
    return Promise.all(files.map(async (file) => {
        const guard = (await Navigation.load(await fetch(file))).navigator("guard");
        const { status, cost, points, reason } = guard.validate([[14, 24], [20, 22], [29, 22]]);
        return { status, cost, points, reason };
    }));
}
