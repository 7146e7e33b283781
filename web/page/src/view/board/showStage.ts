/** On a narrow screen, the board may have scrolled away from the button that needs it. */
export function showStage(): void {
  const stage = document.getElementById("stage");
  stage?.querySelector<HTMLElement>("[role=grid] [tabindex='0']")?.focus({ preventScroll: true });
  stage?.scrollIntoView({ block: "nearest" });
}
